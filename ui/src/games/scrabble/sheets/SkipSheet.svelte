<!-- The two ways to use a turn without a word: an exchange, or a pass. -->
<script lang="ts">
  import { SvelteSet } from "svelte/reactivity";
  import type { Action } from "$generated/scrabble";
  import { common } from "$lib/texts";
  import Button from "$parts/Button.svelte";
  import Sheet from "$parts/Sheet.svelte";
  import { tileName } from "../board/texts";
  import Tile from "../board/Tile.svelte";
  import type { Hand } from "../play/hand.svelte";
  import { isDuplicate } from "../sheet";
  import { texts } from "./texts";

  interface Props {
    hand: Hand;
    onact: (action: Action) => void;
    onclose: () => void;
  }

  let { hand, onact, onclose }: Props = $props();

  const chosen = new SvelteSet<number>();
  const view = $derived(hand.view);
  const tiles = $derived(
    hand.slots.map((slot) => (chosen.has(slot.key) ? slot.tile : "")).join(""),
  );
</script>

<Sheet title={view.can_exchange ? texts.skip.exchangeTitle : texts.skip.passTitle} {onclose}>
  {#if view.can_exchange}
    <p>{texts.skip.choose}</p>
    <div class="stand">
      <div class="tiles">
        {#each hand.slots as { key, tile } (key)}
          <button
            aria-label={tileName(tile, view.kit.values)}
            aria-pressed={chosen.has(key)}
            onclick={() => chosen.delete(key) || chosen.add(key)}
          >
            <Tile face={tile} value={view.kit.values[tile]} isPicked={chosen.has(key)} />
          </button>
        {/each}
      </div>
    </div>
  {:else}
    <p>{isDuplicate(view) ? texts.skip.noWord : texts.skip.noExchange}</p>
  {/if}
  {#if view.scoreless > 1}<p class="soft">{texts.skip.stalling(view.scoreless)}</p>{/if}
  {#snippet footer()}
    {#if view.can_exchange}
      <Button guarded onclick={() => onact({ kind: "pass" })}>{texts.skip.pass}</Button>
      <Button look="primary" disabled={!tiles} onclick={() => onact({ kind: "exchange", tiles })}>
        {texts.skip.exchange(tiles.length)}
      </Button>
    {:else}
      <Button onclick={onclose}>{common.cancel}</Button>
      <Button look="primary" guarded onclick={() => onact({ kind: "pass" })}>
        {texts.skip.pass}
      </Button>
    {/if}
  {/snippet}
</Sheet>

<style>
  .stand {
    container-type: inline-size;
  }
  .tiles {
    --size: min(56px, 100cqw / 7 - 3px);
    display: flex;
    justify-content: center;
  }
  button {
    padding: 14px 1.5px 6px;
    border-radius: var(--radius-small);
    outline-offset: -2px;
  }
</style>
