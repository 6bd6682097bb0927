<!-- Says that a damaged database was recovered, until the player has read it. -->
<script lang="ts" module>
  import type { DamageReport } from "$generated/api";

  let recovery = $state.raw<DamageReport | null>(null);
</script>

<script lang="ts">
  import { call } from "$lib/backend";
  import { date, list } from "$lib/language";
  import { common } from "$lib/texts";
  import Button from "$parts/Button.svelte";
  import { texts } from "./recoveryTexts";

  void call("take_damage_report", {}).then((news) => (recovery = news ?? recovery));
</script>

{#if recovery}
  <div class="card stack" role="alert">
    <h2>{texts.title}</h2>
    <p>
      {texts.recovered(recovery.recovered)}
      {#if recovery.shortened}{texts.shortened(recovery.shortened)}{/if}
      {#if recovery.lost}{texts.lost(recovery.lost)}{/if}
    </p>
    {#if recovery.torn.length > 0}
      {const parts = $derived(list(recovery.torn.map((part) => texts.parts[part])))}
      <p>
        {recovery.spare_time === null
          ? texts.mayLack(parts)
          : texts.mayLackSince(parts, date(recovery.spare_time))}
      </p>
    {/if}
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
