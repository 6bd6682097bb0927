<script lang="ts">
  import type { View } from "$generated/scrabble";
  import Sheet from "$parts/Sheet.svelte";
  import { texts as boardTexts } from "../board/texts";
  import Tile from "../board/Tile.svelte";
  import { texts as playTexts } from "../texts";
  import { texts } from "./texts";

  let { view, onclose }: { view: View; onclose: () => void } = $props();

  const TILES = "ABCDEFGHIJKLMNOPQRSTUVWXYZ?".split("");
  const left = (tiles: string) => view.unseen.split("").filter((t) => tiles.includes(t)).length;
  const vowels = $derived(left("AEIOUY"));
</script>

<Sheet title={playTexts.menu.unseen} {onclose}>
  <p>
    {texts.unseen.where(view.bag, view.unseen.length - view.bag)}<br />
    <span class="soft">
      {texts.unseen.balance(vowels, view.unseen.length - vowels - left("?"))}
    </span>
  </p>
  <ul>
    {#each TILES as tile (tile)}
      <li class={{ isGone: left(tile) === 0 }}>
        <span class="tile"><Tile face={tile} value={view.kit.values[tile]} /></span>
        <span class="spoken">{tile === "?" ? boardTexts.blank : tile}</span>
        {left(tile)}
      </li>
    {/each}
  </ul>
</Sheet>

<style>
  ul {
    --size: 34px;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(40px, 1fr));
    gap: 8px 0;
    padding: 0;
    list-style: none;
  }
  li {
    position: relative;
    display: grid;
    justify-items: center;
    font-weight: 650;
  }
  .isGone {
    color: var(--ink-soft);
    font-weight: 400;
  }
  .isGone .tile {
    opacity: 0.25;
  }
</style>
