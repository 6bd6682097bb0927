<script lang="ts" module>
  /** Back from a drill finds its dictionary still chosen. */
  let lastTrained: string | undefined;
</script>

<script lang="ts">
  import { call } from "$lib/backend";
  import { Live } from "$lib/live.svelte";
  import { router } from "$lib/router.svelte";
  import DrillList from "$parts/coach/DrillList.svelte";
  import { trainingPath } from "$parts/coach/paths";
  import { Trainee } from "$parts/coach/trainee.svelte";
  import TraineePicker from "$parts/coach/TraineePicker.svelte";
  import DictionaryPicker from "$parts/words/DictionaryPicker.svelte";
  import Vocabulary from "./Vocabulary.svelte";

  /** The dictionary of the last game. */
  let { usual }: { usual: string } = $props();

  let lexicon = $derived(lastTrained ?? usual);
  const trainee = new Trainee();
  const drills = new Live(
    () =>
      trainee.players &&
      call("drills", { player: trainee.player?.id, game: "scrabble", options: { lexicon } }),
  );

  async function onpick(theme: string): Promise<void> {
    const { id } = await trainee.ensure();
    lastTrained = lexicon;
    router.go(trainingPath.drill(id, "scrabble", theme, lexicon));
  }
</script>

<TraineePicker {trainee} />
{#if drills.answer}
  <DrillList sets={drills.answer.sets} {onpick} />
  <div class="rows"><DictionaryPicker bind:value={lexicon} /></div>
  {#if trainee.player}
    <Vocabulary
      player={trainee.player.id}
      rating={drills.answer.chosen_rating}
      onchosen={() => drills.refresh()}
    />
  {/if}
{/if}
