<!-- Gives a seat to a known player, a new one or a bot. -->
<script lang="ts">
  import type { Occupant, Player } from "$generated/api";
  import { common } from "$lib/texts";
  import Avatar from "../Avatar.svelte";
  import Button from "../Button.svelte";
  import BotList from "./BotList.svelte";
  import Sheet from "../Sheet.svelte";
  import { useGame } from "../table/context";
  import { isSeated } from "../table/seats";
  import { texts } from "../table/texts";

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
  {#if botDescriptions && others.some((seat) => "name" in seat)}
    <h3>{texts.bots}</h3>
    <BotList
      {game}
      against={others}
      chosen={current && "bot" in current ? current.bot : undefined}
      onpick={(bot) => pick({ bot })}
    />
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
