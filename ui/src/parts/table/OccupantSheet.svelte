<!-- Gives a seat to a known player, a new one or a bot. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import type { Occupant, Player } from "$generated/api";
  import { botName, MATCHED_LEVEL } from "$games/registry";
  import { number } from "$lib/language";
  import { common } from "$lib/texts";
  import Avatar from "../Avatar.svelte";
  import Button from "../Button.svelte";
  import { botRatings } from "../rating/botRatings.svelte";
  import { ratingTexts } from "../rating/texts";
  import Row from "../Row.svelte";
  import Sheet from "../Sheet.svelte";
  import { useGame } from "./context";
  import { isSeated } from "./seats";
  import { texts } from "./texts";

  interface Props {
    game: string;
    players: Player[];
    seats: Occupant[];
    index: number;
    onpick: (occupant: Occupant) => void;
    onclose: () => void;
  }

  let { game, players, seats, index, onpick, onclose }: Props = $props();

  const { botDescriptions } = useGame();
  let typed = $state("");

  const current = $derived(seats[index]);
  const others = $derived(seats.toSpliced(index, 1));
  const free = $derived(players.filter(({ name }) => !isSeated(name, others)));
  const ratings = botRatings(
    () => game,
    () => others,
  );
  const bots = $derived.by(() => {
    if (!others.some((seat) => "name" in seat)) return [];
    const fixed = (botDescriptions?.() ?? []).map((detail, rank) => ({ bot: rank + 1, detail }));
    if (!ratings.current) return fixed;
    const detail = ratingTexts.follows(number(ratings.current.matched));
    return [{ bot: MATCHED_LEVEL, detail }, ...fixed];
  });

  function pick(occupant: Occupant): void {
    onpick(occupant);
    onclose();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (typed.trim()) pick({ name: typed.trim() });
  }
</script>

<Sheet title={texts.players} {onclose}>
  <form onsubmit={submit}>
    <input
      class="field"
      aria-label={texts.name}
      placeholder={texts.newName}
      maxlength="60"
      autocomplete="off"
      autocapitalize="words"
      enterkeyhint="done"
      bind:value={typed}
    />
    <Button look="primary" type="submit" disabled={!typed.trim()}>{common.done}</Button>
  </form>
  {#if free.length > 0}
    <div class="people">
      {#each free as player (player.id)}
        <button onclick={() => pick({ name: player.name })}>
          <Avatar name={player.name} colour={player.colour} />
          <span class="clipped">{player.name}</span>
        </button>
      {/each}
    </div>
  {/if}
  {#if bots.length > 0}
    <h3>{texts.bots}</h3>
    <div class="rows">
      {#each bots as { bot, detail } (bot)}
        {const rating = $derived(ratings.current?.fixed[bot - 1])}
        {const isCurrent = $derived(
          current !== undefined && "bot" in current && current.bot === bot,
        )}
        <Row
          label={botName(game, bot)}
          {detail}
          aria-current={isCurrent}
          onclick={() => pick({ bot })}
        >
          {#snippet lead()}
            <Avatar name={String(bot)} bot={bot === MATCHED_LEVEL ? bot : null} colour={null} />
          {/snippet}
          {#if isCurrent}<Check size={20} />{/if}
          {#if rating}<span class="soft">{number(rating)}</span>{/if}
        </Row>
      {/each}
    </div>
    {#if ratings.current}<p class="soft">{ratingTexts.ownScale}</p>{/if}
  {/if}
</Sheet>

<style>
  form {
    display: flex;
    gap: 8px;
  }
  form > :global(button) {
    flex: none;
  }
  .people {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .people button {
    display: flex;
    align-items: center;
    gap: 8px;
    max-width: 100%;
    min-height: var(--touch);
    padding: 0 16px 0 8px;
    border: 1px solid var(--line);
    border-radius: 99px;
    background: var(--card);
    font-weight: 600;
  }
</style>
