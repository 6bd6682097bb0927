<!-- Adds a player or, given one, renames, merges or deletes them. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Merge from "@lucide/svelte/icons/merge";
  import Trash from "@lucide/svelte/icons/trash-2";
  import { untrack } from "svelte";
  import type { Player } from "$generated/api";
  import { call } from "$lib/backend";
  import { nextColour } from "$lib/palette";
  import { report } from "$lib/notices.svelte";
  import { common } from "$lib/texts";
  import Button from "$parts/Button.svelte";
  import Confirm from "$parts/Confirm.svelte";
  import PlayerRow from "$parts/PlayerRow.svelte";
  import Row from "$parts/Row.svelte";
  import Sheet from "$parts/Sheet.svelte";
  import { texts } from "./texts";

  interface Props {
    player?: Player;
    players: Player[];
    onclose: (saved?: Player) => void;
  }

  let props: Props = $props();

  const { player, players, onclose } = untrack(() => ({ ...props }));
  const others = players.filter(({ id }) => id !== player?.id);
  const id = $props.id();

  let name = $state(player?.name ?? "");
  let colour = $state(player?.colour ?? nextColour(players.length));
  let asking = $state<"merge" | "delete">();
  let heir = $state.raw<Player>();

  function save(event: Event): void {
    event.preventDefault();
    call("save_player", { id: player?.id, name, colour }).then(onclose, report);
  }

  const closeAfter = (change: Promise<unknown>): void => void change.then(() => onclose(), report);
</script>

<Sheet title={player?.name ?? texts.add} {onclose}>
  <form {id} class="stack" onsubmit={save}>
    <input
      class="field"
      aria-label={texts.name}
      placeholder={texts.name}
      autocomplete="off"
      autocapitalize="words"
      enterkeyhint="done"
      data-autofocus={player ? undefined : true}
      bind:value={name}
    />
    <div class="colours" role="radiogroup" aria-label={texts.colour}>
      {#each texts.colours as label, index (index)}
        <label style:background="var(--player-{index})">
          <input type="radio" aria-label={label} value={index} bind:group={colour} />
          {#if colour === index}<Check size={22} />{/if}
        </label>
      {/each}
    </div>
  </form>
  {#if player}
    <div class="rows">
      {#if others.length > 0}
        <Row
          label={texts.merge}
          detail={texts.mergeDetail}
          Icon={Merge}
          onclick={() => (asking = "merge")}
        />
      {/if}
      <Row label={texts.delete} Icon={Trash} isDanger onclick={() => (asking = "delete")} />
    </div>
  {/if}
  {#snippet footer()}
    <Button look="primary" type="submit" form={id}>{common.done}</Button>
  {/snippet}
</Sheet>

{#if player && asking === "merge"}
  <Sheet title={texts.mergeWith(player.name)} onclose={() => (asking = undefined)}>
    <div class="rows">
      {#each others as other (other.id)}
        <PlayerRow player={other} onclick={() => ([asking, heir] = [undefined, other])} />
      {/each}
    </div>
  </Sheet>
{:else if player && heir}
  {const into = $derived(heir.id)}
  <Confirm
    title={texts.merge}
    text={texts.mergeQuestion(player.name, heir.name)}
    yes={texts.merge}
    onconfirm={() => closeAfter(call("merge_players", { from: player.id, into }))}
    onclose={() => (heir = undefined)}
  />
{:else if player && asking === "delete"}
  <Confirm
    title={texts.deleteTitle(player.name)}
    text={texts.deleteQuestion}
    yes={texts.delete}
    isDanger
    onconfirm={() => closeAfter(call("delete_player", { id: player.id }))}
    onclose={() => (asking = undefined)}
  />
{/if}

<style>
  .colours {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 8px;
  }
  label {
    position: relative;
    display: grid;
    place-items: center;
    height: var(--touch);
    border-radius: var(--radius-small);
    color: var(--on-player);
  }
  label input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
</style>
