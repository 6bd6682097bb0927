<!-- The first page of any game's review: its result, then the game's own cards. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { TableView } from "$generated/api";
  import { lineUp } from "$games/registry";
  import { call } from "$lib/backend";
  import { enter } from "$lib/session.svelte";
  import { common } from "$lib/texts";
  import Button from "../Button.svelte";
  import Hero from "../Hero.svelte";
  import Page from "../Page.svelte";
  import { outcomeTitle } from "./outcome";

  interface Props {
    table: TableView;
    /** Why the game ended; by default, the scores. */
    reason?: string;
    /** A button beside "Revanche". */
    action?: Snippet;
    children: Snippet;
  }

  let { table, reason, action, children }: Props = $props();

  let isDealing = $state(false);

  async function rematch(): Promise<void> {
    isDealing = true;
    enter(await call("rematch", { id: table.id }).finally(() => (isDealing = false)));
  }
</script>

<Page title={common.review}>
  <Hero
    over={common.finished + (table.standing.assisted ? ` · ${common.assisted}` : "")}
    title={outcomeTitle(table)}
    under={reason ?? lineUp({ ...table, variant: table.standing.variant })}
  />
  {@render children()}
  {#snippet footer()}
    {@render action?.()}
    {#if !table.standing.review_only}
      <Button look="primary" disabled={isDealing} onclick={rematch}>
        {table.seats.length > 1 ? common.rematch : common.playAgain}
      </Button>
    {/if}
  {/snippet}
</Page>
