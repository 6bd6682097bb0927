<script lang="ts">
  import { untrack } from "svelte";
  import { call } from "$lib/backend";
  import { language } from "$lib/language";
  import { Live } from "$lib/live.svelte";
  import { router } from "$lib/router.svelte";
  import DrillList from "$parts/coach/DrillList.svelte";
  import { trainingPath } from "$parts/coach/paths";
  import { coachTexts } from "$parts/coach/texts";
  import { Trainee } from "$parts/coach/trainee.svelte";
  import TraineePicker from "$parts/coach/TraineePicker.svelte";
  import Page from "$parts/Page.svelte";
  import DictionaryPicker from "$parts/words/DictionaryPicker.svelte";
  import Vocabulary from "./Vocabulary.svelte";

  /** The dictionary to start on. */
  let { params }: { params: string[] } = $props();

  let lexicon = $state(untrack(() => decodeURIComponent(params[0] ?? language())));
  const trainee = new Trainee();
  const drills = new Live(
    () =>
      trainee.players &&
      call("drills", { player: trainee.player?.id, game: "scrabble", options: { lexicon } }),
  );

  async function onpick(theme: string): Promise<void> {
    const { id } = await trainee.ensure();
    router.replace(`game/scrabble/drills/${encodeURIComponent(lexicon)}`);
    router.go(trainingPath.drill(id, "scrabble", theme, lexicon));
  }
</script>

<Page title={coachTexts.train}>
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
</Page>
