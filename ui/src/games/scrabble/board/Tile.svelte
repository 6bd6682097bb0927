<!-- One tile, as wide as `--size`. A played blank has no value, and a ring around its letter. -->
<script lang="ts" module>
  /** `last` was played last; `new` is being laid, and is `valid` or `invalid` once judged. */
  export type Look = "plain" | "last" | "new" | "valid" | "invalid";
</script>

<script lang="ts">
  interface Props {
    /** A letter, in lower case on a blank, or `?`. */
    face: string;
    value?: number;
    look?: Look;
    isPicked?: boolean;
  }

  let { face, value, look = "plain", isPicked = false }: Props = $props();

  const letter = $derived(face.toUpperCase());
  const isBlank = $derived(face === "?" || face !== letter);
</script>

<span
  class={["tile", look, { isBlank, isPicked, isCrowded: value === 10 }]}
  data-letter={face === "?" ? "" : letter}
  data-value={isBlank ? "" : value}
  aria-hidden="true"
></span>

<style>
  .tile {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border-radius: calc(var(--size) * 0.15);
    background: var(--tile);
    box-shadow: inset 0 calc(var(--size) * -0.07) 0 var(--tile-edge);
    color: var(--tile-ink);
    font: 700 calc(var(--size) * 0.66) / 1 var(--display);
    transition:
      translate var(--quick),
      background-color var(--quick);
  }
  .tile::before {
    content: attr(data-letter);
    translate: -0.07em -0.07em;
  }
  .isCrowded::before {
    scale: 0.88;
    translate: -0.12em -0.13em;
  }
  /* Drawn large and scaled down: a WebView enlarges any font under 8 px. */
  .tile::after {
    content: attr(data-value);
    position: absolute;
    right: 5%;
    bottom: 8%;
    font: 700 calc(var(--size) * 0.56) / 1 var(--text);
    letter-spacing: -0.06em;
    scale: 0.5;
    transform-origin: bottom right;
  }
  .isBlank::before {
    display: grid;
    place-items: center;
    width: calc(var(--size) * 0.8);
    height: calc(var(--size) * 0.8);
    border: max(1px, calc(var(--size) * 0.035)) solid;
    border-radius: 50%;
    color: var(--tile-blank);
    font-size: 0.84em;
    translate: 0 -0.06em;
  }
  [data-letter=""]::before {
    color: var(--tile-edge);
    scale: 0.6;
  }
  .last {
    background: var(--tile-last);
  }
  .new,
  .valid,
  .invalid {
    background: var(--tile-new);
    outline: max(1.5px, calc(var(--size) * 0.06)) solid var(--tile-mark);
    outline-offset: -0.5px;
  }
  .valid {
    outline-color: var(--tile-valid);
  }
  .invalid {
    outline-color: var(--tile-invalid);
    outline-style: dashed;
  }
  .isPicked {
    background: var(--tile-mark);
    translate: 0 -16%;
  }
</style>
