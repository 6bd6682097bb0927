<!-- Puzzles, the three-minute run, the course and the themes. -->
<script lang="ts">
  import Puzzle from "@lucide/svelte/icons/puzzle";
  import Timer from "@lucide/svelte/icons/timer";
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
  import Row from "$parts/Row.svelte";
  import { training } from "./texts/training";

  const trainee = new Trainee();
  const drills = new Live(
    () => trainee.players && call("drills", { player: trainee.player?.id, game: "chess" }),
  );
  const [puzzles, ...others] = $derived(drills.answer?.sets ?? []);
  const isLesson = ({ id }: { id: string }): boolean => id.startsWith("lesson_");

  const onpick = async (id: string): Promise<void> =>
    router.go(trainingPath.drill((await trainee.ensure()).id, "chess", id));
  const run = async (): Promise<void> =>
    router.go(trainingPath.run((await trainee.ensure()).id, "chess"));
</script>

<Page title={coachTexts.train}>
  <TraineePicker {trainee} />
  {#if drills.answer && puzzles}
    <div class="rows">
      <Row
        label={puzzles[language()]}
        detail={training.rating(drills.answer.rating ?? 0)}
        Icon={Puzzle}
        leadsOn
        onclick={() => onpick(puzzles.id)}
      />
      <Row
        label={training.run}
        detail={training.best(drills.answer.best_run ?? 0)}
        Icon={Timer}
        leadsOn
        onclick={run}
      />
    </div>
    <DrillList title={training.course} sets={others.filter(isLesson)} {onpick} />
    <DrillList title={training.themes} sets={others.filter((set) => !isLesson(set))} {onpick} />
  {/if}
</Page>
