<script lang="ts">
  import Select from "../Select.svelte";
  import { texts } from "./drillTexts";
  import type { Trainee } from "./trainee.svelte";

  let { trainee }: { trainee: Trainee } = $props();

  const { player, players = [] } = $derived(trainee);
</script>

{#if player && players.length > 1}
  <Select
    label={texts.player}
    options={players.map(({ id, name }) => ({ value: id, label: name }))}
    bind:value={() => player.id, (id) => trainee.choose(id)}
  />
{/if}
