<!-- Sets of exercises, each with how much of it is known. -->
<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import type { DrillSet } from "$generated/api";
  import { language } from "$lib/language";
  import Row from "../Row.svelte";
  import { texts } from "./drillTexts";

  let { title, sets, onpick }: { title?: string; sets: DrillSet[]; onpick: (id: string) => void } =
    $props();
</script>

{#if sets.length > 0}
  {#if title}<h2>{title}</h2>{/if}
  <div class="rows">
    {#each sets as set (set.id)}
      {const [known = 0, all] = $derived(set.progress ?? [])}
      <Row
        label={set[language()]}
        detail={all === undefined ? texts.endless : all === 1 ? undefined : texts.known(known, all)}
        disabled={all === 0}
        leadsOn
        onclick={() => onpick(set.id)}
      >
        {#if all && known === all}<CircleCheck size={22} color="var(--action)" /><span
            class="spoken"
          >
            {texts.done}
          </span>{/if}
      </Row>
    {/each}
  </div>
{/if}
