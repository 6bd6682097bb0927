<!-- The first page of any game's review: its result, then the game's own cards. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { TableView } from "$generated/api";
  import { router } from "$lib/router.svelte";
  import { common } from "$lib/texts";
  import Button from "../Button.svelte";
  import Page from "../Page.svelte";
  import RatingChanges from "../rating/RatingChanges.svelte";
  import Outcome from "./Outcome.svelte";
  import RematchButton from "../end/RematchButton.svelte";

  interface Props {
    table: TableView;
    /** Why the game ended; by default, the scores. */
    reason?: string;
    /** Opens the game's own replay, in place of the plain one. */
    onreplay?: () => void;
    children: Snippet;
  }

  let { table, reason, onreplay, children }: Props = $props();
</script>

<Page title={common.review}>
  <Outcome {table} {reason} />
  <RatingChanges {table} />
  {@render children()}
  {#snippet footer()}
    <Button onclick={onreplay ?? (() => router.go(`games/${table.id}`))}>{common.replay}</Button>
    <RematchButton {table} />
  {/snippet}
</Page>
