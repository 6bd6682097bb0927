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
    contain: size layout;
    transition:
      translate var(--quick),
      background-color var(--quick);
  }
  /* No transform in here: two hundred of them would slow every frame of a drag. */
  .tile::before {
    content: attr(data-letter);
    padding: 0 0.14em 0.14em 0;
  }
  .isCrowded::before {
    padding: 0 0.28em 0.3em 0;
    font-size: 0.88em;
  }
  /* The font's own small figures, because a WebView enlarges any font under 8 px. */
  .tile::after {
    content: attr(data-value);
    position: absolute;
    right: 6%;
    bottom: 5%;
    font: 700 calc(var(--size) * 0.46) / 1 var(--text);
    font-feature-settings: "dnom";
    letter-spacing: -0.03em;
  }
  .isBlank::before {
    display: grid;
    place-items: center;
    width: 80%;
    height: 80%;
    margin-bottom: 7%;
    padding: 0;
    border: max(1px, calc(var(--size) * 0.035)) solid;
    border-radius: 50%;
    color: var(--tile-blank);
    font-size: 0.84em;
  }
  [data-letter=""]::before {
    width: 48%;
    height: 48%;
    color: var(--tile-edge);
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
    background: var(--tile-valid-face);
    outline-color: var(--tile-valid);
  }
  .invalid {
    background: var(--tile-invalid-face);
    outline-color: var(--tile-invalid);
    outline-style: dashed;
  }
  .isPicked {
    background: var(--tile-mark);
    translate: 0 -16%;
  }
</style>
