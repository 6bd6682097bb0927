<!-- The first page of any game's review: its result, then the game's own cards. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { TableView } from "$generated/api";
  import { common } from "$lib/texts";
  import Page from "../Page.svelte";
  import Outcome from "./Outcome.svelte";
  import RematchButton from "./RematchButton.svelte";

  interface Props {
    table: TableView;
    /** Why the game ended; by default, the scores. */
    reason?: string;
    /** A button beside "Revanche". */
    action?: Snippet;
    children: Snippet;
  }

  let { table, reason, action, children }: Props = $props();
</script>

<Page title={common.review}>
  <Outcome {table} {reason} />
  {@render children()}
  {#snippet footer()}{@render action?.()}<RematchButton {table} />{/snippet}
</Page>
