<!-- A finished grid of a duel. No clock runs until someone asks for the next. -->
<script lang="ts">
  import type { Types } from "$generated/motus";
  import type { Session } from "$lib/session.svelte";
  import Button from "$parts/Button.svelte";
  import Sheet from "$parts/Sheet.svelte";
  import Panel from "$parts/table/Panel.svelte";
  import Summary from "./Summary.svelte";
  import { texts } from "./texts";

  let { session, word, height }: { session: Session<Types>; word: string; height: number } =
    $props();

  let showsSummary = $state(false);

  const view = $derived(session.view);
  const finder = $derived(view.grid.finder);
</script>

<Panel
  title={finder === null ? texts.wordWas(word) : texts.foundBy(session.nameOf(finder), word)}
  detail={texts.startsNext(session.nameOf(view.hand ?? 0))}
  {height}
>
  <Button guarded onclick={() => (showsSummary = true)}>{texts.details}</Button>
  <Button look="primary" guarded onclick={() => session.act({ kind: "next" })}>
    {texts.nextGrid}
  </Button>
</Panel>

{#if showsSummary}
  <Sheet
    title={texts.gridOf(view.earlier.length + 1, view.grid_count)}
    onclose={() => (showsSummary = false)}
  >
    <Summary id={session.id} {view} index={view.earlier.length} />
  </Sheet>
{/if}
