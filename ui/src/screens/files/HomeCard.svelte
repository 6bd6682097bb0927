<!-- Says that a damaged database was recovered, until the player has read it. -->
<script lang="ts" module>
  import type { Recovery } from "$generated/api";

  let recovery = $state.raw<Recovery | null>(null);
</script>

<script lang="ts">
  import { call } from "$lib/backend";
  import { common } from "$lib/texts";
  import Button from "$parts/Button.svelte";
  import { texts } from "./recoveryTexts";

  void call("take_recovery", {}).then((news) => (recovery = news ?? recovery));
</script>

{#if recovery}
  <div class="card stack" role="alert">
    <h2>{texts.title}</h2>
    <p>
      {texts.recovered(recovery.recovered)}
      {#if recovery.shortened}{texts.shortened(recovery.shortened)}{/if}
      {#if recovery.lost}{texts.lost(recovery.lost)}{/if}
    </p>
    <p class="soft">{texts.keptAs(recovery.set_aside)}</p>
    <Button onclick={() => (recovery = null)}>{common.close}</Button>
  </div>
{/if}

<style>
  div {
    order: -1;
    background: var(--danger-soft);
  }
</style>
