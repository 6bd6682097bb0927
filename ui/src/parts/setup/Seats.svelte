<script lang="ts">
  import ArrowUpDown from "@lucide/svelte/icons/arrow-up-down";
  import Pencil from "@lucide/svelte/icons/pencil";
  import UserPlus from "@lucide/svelte/icons/user-plus";
  import X from "@lucide/svelte/icons/x";
  import type { Occupant, Player } from "$generated/api";
  import { botName, MATCHED_LEVEL } from "$games/registry";
  import { number } from "$lib/language";
  import { nextColour } from "$lib/palette";
  import Avatar from "../Avatar.svelte";
  import IconButton from "../IconButton.svelte";
  import { botRatings } from "../rating/botRatings.svelte";
  import { ratingTexts } from "../rating/texts";
  import Row from "../Row.svelte";
  import { useGame } from "../table/context";
  import OccupantSheet from "./OccupantSheet.svelte";
  import { nextPerson, sameName } from "../table/seats";
  import { texts } from "../table/texts";

  let {
    game,
    players,
    roles,
    seats = $bindable(),
  }: { game: string; players: Player[]; roles?: string[]; seats: Occupant[] } = $props();

  const { seats: limits, botDescriptions } = useGame();
  let edited = $state<number>();

  const ratings = botRatings(
    () => game,
    () => seats,
  );

  const profileOf = (name: string): Player | undefined =>
    players.find((player) => sameName(player.name, name));

  function detailOf(bot: number | null, role?: string): string | undefined {
    if (bot !== MATCHED_LEVEL) return role ?? (bot ? botDescriptions?.()[bot - 1] : undefined);
    const follows = ratings.current && ratingTexts.follows(number(ratings.current.matched));
    return [role, follows].filter(Boolean).join(" · ");
  }

  /** A newcomer is shown in the colour that they will be given. */
  function colourOf(seat: Occupant, index: number): number | null {
    if (!("name" in seat)) return null;
    const newcomers = seats
      .slice(0, index)
      .filter((other) => "name" in other && !profileOf(other.name));
    return profileOf(seat.name)?.colour ?? nextColour(players.length + newcomers.length);
  }
</script>

<section class="rows" aria-label={texts.players}>
  {#each seats as seat, index (index)}
    {const bot = $derived("bot" in seat ? seat.bot : null)}
    {const name = $derived("name" in seat ? seat.name : botName(game, seat.bot))}
    <div class="seat">
      <Row label={name} detail={detailOf(bot, roles?.[index])} onclick={() => (edited = index)}>
        {#snippet lead()}<Avatar {name} {bot} colour={colourOf(seat, index)} size={34} />{/snippet}
        <span class="spoken">{texts.edit}</span>
        <span class="pencil"><Pencil size={18} /></span>
      </Row>
      {#if seats.length > limits.least}
        <IconButton
          Icon={X}
          label={texts.remove(name)}
          onclick={() => (seats = seats.toSpliced(index, 1))}
        />
      {/if}
    </div>
  {/each}
  {#if seats.length < limits.most}
    <Row
      label={texts.addPlayer}
      Icon={UserPlus}
      onclick={() => (seats = [...seats, nextPerson(seats, players)])}
    />
  {:else if roles && seats.length === 2}
    <Row label={texts.swap} Icon={ArrowUpDown} onclick={() => (seats = seats.toReversed())} />
  {/if}
</section>

{#if edited !== undefined}
  {const index = $derived(edited)}
  <OccupantSheet
    {game}
    {players}
    {seats}
    {index}
    onpick={(occupant) => (seats = seats.with(index, occupant))}
    onclose={() => (edited = undefined)}
  />
{/if}

<style>
  .seat {
    display: flex;
    align-items: center;
  }
  .seat > :global(button + button) {
    margin-right: -12px;
  }
  .pencil {
    display: flex;
    padding-right: 6px;
    color: var(--ink-soft);
  }
  /* With very large text, the name needs the room. */
  @media (max-width: 14em) {
    .pencil {
      display: none;
    }
  }
</style>
