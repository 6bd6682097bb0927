<!-- Who plays, then the game's own options as rows. It opens on the choices of the last game. -->
<script lang="ts" generics="T extends GameTypes">
  import type { Snippet } from "svelte";
  import { gameName, type GameTypes } from "$games/registry";
  import { call } from "$lib/backend";
  import type { Setup } from "$lib/setup.svelte";
  import { common } from "$lib/texts";
  import Button from "../Button.svelte";
  import GameLink from "../GameLink.svelte";
  import Page from "../Page.svelte";
  import Switch from "../Switch.svelte";
  import HelpButtons from "./HelpButtons.svelte";
  import Seats from "./Seats.svelte";
  import { texts } from "./texts";

  interface Props {
    setup: Setup<T>;
    /** What each seat stands for: "Blancs", "Noirs". */
    seatRoles?: string[];
    /** Whether several people would pass the device behind a curtain. */
    hasCurtain?: boolean;
    /** More cards under the options: a tutorial, a grid to enter. */
    extras?: Snippet;
    children: Snippet;
  }

  let { setup, seatRoles, hasCurtain = false, extras, children }: Props = $props();

  const unfinished = $derived(
    call("games", { game: setup.game, finished: false, daily: false, limit: 3 }),
  );
</script>

<Page title={gameName(setup.game)}>
  {#if setup.isFirstGame}
    <div class="welcome stack">
      <p>{texts.firstGame}</p>
      <HelpButtons />
    </div>
  {/if}
  <Seats game={setup.game} roles={seatRoles} bind:seats={setup.seats} />
  <div class="rows">
    {@render children()}
    {#if hasCurtain && setup.people > 1}
      <Switch label={texts.curtain} detail={texts.curtainDetail} bind:checked={setup.curtain} />
    {/if}
  </div>
  {@render extras?.()}
  {#if !setup.isFirstGame}<HelpButtons />{/if}
  {#await unfinished then rows}
    {#if rows.length > 0}
      <h2>{common.inProgress}</h2>
      <div class="rows">
        {#each rows as row (row.id)}<GameLink {row} />{/each}
      </div>
    {/if}
  {/await}
  {#snippet footer()}
    <Button look="primary" onclick={() => setup.start()}>{texts.start}</Button>
  {/snippet}
</Page>

<style>
  .welcome {
    gap: 8px;
    padding: 12px;
    border-radius: var(--radius);
    background: var(--action-soft);
    font-weight: 600;
  }
</style>
