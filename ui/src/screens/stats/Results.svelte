<!-- Won, drawn and lost as one bar. The figures stand beside it in words. -->
<script lang="ts">
  let { won, drawn, lost }: { won: number; drawn: number; lost: number } = $props();

  const parts = $derived(Object.entries({ won, drawn, lost }).filter(([, games]) => games > 0));
</script>

<div aria-hidden="true">
  {#each parts as [verdict, games] (verdict)}<span class={verdict} style:flex={games}></span>{/each}
</div>

<style>
  div {
    display: flex;
    gap: 2px;
    height: 8px;
    overflow: hidden;
    border-radius: 4px;
  }
  .won {
    background: var(--action);
  }
  .drawn {
    background: var(--outline);
  }
  .lost {
    background: var(--line);
  }
</style>
