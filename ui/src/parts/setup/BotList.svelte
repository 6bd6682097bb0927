<!-- The bots, each with its character, its rating and the player's record against it. -->
<script lang="ts">
  import type { Occupant } from "$generated/api";
  import { botName, MATCHED_LEVEL, nextToBeat } from "$games/registry";
  import { call } from "$lib/backend";
  import { number } from "$lib/language";
  import { Live } from "$lib/live.svelte";
  import Avatar from "../Avatar.svelte";
  import { botRatings } from "../rating/botRatings.svelte";
  import { ratingTexts } from "../rating/texts";
  import Row from "../Row.svelte";
  import { useGame } from "../table/context";
  import { sameName } from "../table/seats";
  import { setupTexts as texts } from "./texts";

  interface Props {
    game: string;
    /** The other seats. The record shown is that of the first person among them. */
    against: Occupant[];
    chosen?: number;
    onpick: (level: number) => void;
  }

  let { game, against, chosen, onpick }: Props = $props();

  const descriptions = useGame().botDescriptions?.() ?? [];
  const ratings = botRatings(
    () => game,
    () => against,
  );
  const careers = new Live(() => call("statistics", {}));

  const name = $derived(against.find((seat) => "name" in seat)?.name ?? "");
  const career = $derived(
    careers.answer?.find((one) => one.game === game && sameName(one.player.name, name)),
  );
  const suggested = $derived(career && nextToBeat(career));
  const bots = $derived.by(() => {
    const { fixed, matched } = ratings.current ?? {};
    const ladder = descriptions.map((character, rank) => {
      const rating = fixed?.[rank];
      return { level: rank + 1, detail: rating ? `${number(rating)} · ${character}` : character };
    });
    if (matched === undefined) return ladder;
    return [{ level: MATCHED_LEVEL, detail: ratingTexts.follows(number(matched)) }, ...ladder];
  });
</script>

<!-- Shown whole, so that no row moves under a finger. -->
{#if ratings.current !== undefined}
  <div class="rows" role="group" aria-label={texts.bots}>
    {#each bots as { level, detail } (level)}
      {const record = $derived(career?.rivals.find(({ bot }) => bot === level))}
      <div class={{ isChosen: level === chosen }}>
        <Row
          label={botName(game, level)}
          {detail}
          aria-pressed={level === chosen}
          onclick={() => onpick(level)}
        >
          {#snippet lead()}<Avatar name="" bot={level} colour={null} size={40} />{/snippet}
          {#if record || level === suggested}
            <span class="marks">
              {#if level === suggested}<span class="mark isNext">{texts.nextToBeat}</span>{/if}
              {#if record}
                <span
                  class={["mark", { isAhead: record.won > record.lost }]}
                  role="img"
                  aria-label={texts.record(record.won, record.lost)}
                >
                  {record.won}–{record.lost}
                </span>
              {/if}
            </span>
          {/if}
        </Row>
      </div>
    {/each}
  </div>
  {#if ratings.current}<p class="soft">{ratingTexts.ownScale}</p>{/if}
{/if}

<style>
  .rows {
    padding: 4px;
  }
  :root .rows > div {
    padding: 0 8px;
    border: 2px solid transparent;
    border-radius: 12px;
  }
  :root .rows > .isChosen {
    border-color: var(--action);
    background: var(--action-soft);
  }
  .marks {
    display: grid;
    justify-items: end;
    gap: 2px;
  }
  .mark {
    padding: 2px 8px;
    border-radius: 99px;
    color: var(--ink-soft);
    font-size: 0.8rem;
    font-weight: 700;
    white-space: nowrap;
  }
  .isAhead {
    background: var(--tile-last);
    color: var(--tile-ink);
  }
  .isNext {
    background: var(--action);
    color: var(--on-action);
  }
</style>
