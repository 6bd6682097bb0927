<!-- A row of places for tiles, as wide as the screen allows. -->
<script lang="ts">
  import Tile, { type Look } from "../board/Tile.svelte";

  interface Props {
    label: string;
    /** An empty place has no letter. */
    places: { letter?: string; name?: string; look?: Look; ontap?: () => void }[];
    values: Record<string, number>;
    isRack?: boolean;
  }

  let { label, places, values, isRack = false }: Props = $props();
</script>

<div class="frame">
  <div
    class={["row", { isRack }]}
    role="group"
    aria-label={label}
    style:--count={Math.max(places.length, 6)}
  >
    {#each places as { letter, name, look, ontap }, index (index)}
      {#if letter && ontap}
        <button aria-label={name ?? letter} onclick={ontap}>
          <Tile face={letter} value={values[letter]} {look} />
        </button>
      {:else if letter}
        <span role="img" aria-label={letter}>
          <Tile face={letter} value={values[letter]} {look} />
        </span>
      {:else}
        <span class="empty"></span>
      {/if}
    {/each}
  </div>
</div>

<style>
  .frame {
    width: 100%;
    max-width: 460px;
    margin-inline: auto;
    container-type: inline-size;
  }
  .row {
    --size: calc((100cqw - 6px) / var(--count) - 3px);
    display: flex;
    justify-content: center;
    border-radius: 12px;
  }
  .isRack {
    background: var(--wood);
  }
  .row > * {
    display: grid;
    place-items: center;
    width: calc(var(--size) + 3px);
    height: max(var(--touch), var(--size) + 11px);
  }
  .empty::before {
    content: "";
    width: var(--size);
    height: var(--size);
    border-radius: calc(var(--size) * 0.15);
    background: var(--well);
    box-shadow: inset 0 0 0 1px var(--outline);
  }
  .isRack .empty::before {
    background: var(--wood-deep);
    box-shadow: none;
  }
</style>
