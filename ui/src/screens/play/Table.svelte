<script lang="ts">
  import { onMount, untrack } from "svelte";
  import type { TableView } from "$generated/api";
  import type { GameModule } from "$games/registry";
  import { stayAwake, wakefulnessOf } from "$lib/awake";
  import { reviews } from "$lib/reviews.svelte";
  import { Session } from "$lib/session.svelte";
  import { provideGame } from "$parts/table/context";

  let props: { table: TableView; game: GameModule } = $props();

  const { table, game } = untrack(() => props);
  const session = new Session(table, game.wordRefusal);
  provideGame(game);
  onMount(() => session.watch());

  const isPlaying = $derived(session.phase.kind !== "over");
  $effect(() => (isPlaying ? reviews.hold() : undefined));

  const wakefulness = $derived(wakefulnessOf(session.table));
  $effect(() => stayAwake(wakefulness));
</script>

<game.Play {session} />
