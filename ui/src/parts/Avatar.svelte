<script lang="ts">
  import Face from "./Face.svelte";

  interface Props {
    name: string;
    colour: number | null;
    bot?: number | null;
    size?: number;
  }

  let { name, colour, bot = null, size = 30 }: Props = $props();

  // "Joueur 1" and "Joueur 2" are told apart by their number.
  const initial = $derived(/ (\d)$/.exec(name)?.[1] ?? (Array.from(name)[0] ?? "").toUpperCase());
</script>

<span
  aria-hidden="true"
  style:--size="{size}px"
  style:background={bot === null ? `var(--player-${colour ?? "none"})` : "var(--fur-ground)"}
>
  {#if bot === null}{initial}{:else}<Face level={bot} />{/if}
</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
    overflow: hidden;
    border-radius: 50%;
    color: var(--on-player);
    font-size: calc(var(--size) * 0.46);
    font-weight: 700;
    line-height: 1;
  }
</style>
