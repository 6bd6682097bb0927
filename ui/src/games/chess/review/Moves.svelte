<!-- The game move by move. A faulty move comes with what follows it, and with what was better. -->
<script lang="ts">
  import Microscope from "@lucide/svelte/icons/microscope";
  import Target from "@lucide/svelte/icons/target";
  import { untrack } from "svelte";
  import type { MoveReview, Ply, View } from "$generated/chess";
  import { language } from "$lib/language";
  import { router } from "$lib/router.svelte";
  import { common } from "$lib/texts";
  import { trainingPath } from "$parts/coach/paths";
  import Header from "$parts/Header.svelte";
  import IconButton from "$parts/IconButton.svelte";
  import BoardLayout from "$parts/table/BoardLayout.svelte";
  import Stepper from "$parts/table/Stepper.svelte";
  import Board from "../board/Board.svelte";
  import type { Arrow } from "../board/geometry";
  import { diagramAfter, homeSide, linePicture, notation, numbered, picture } from "../game";
  import LineChips from "../LineChips.svelte";
  import MoveList from "../MoveList.svelte";
  import Note from "../Note.svelte";
  import { studyPath } from "../study/open";
  import { coach, wordScore, wordSuggestion } from "../texts/coach";
  import { training } from "../texts/training";
  import WithAnalysis from "./WithAnalysis.svelte";

  let { params }: { params: string[] } = $props();

  let shown = $state(untrack(() => Number(params[1]) || 0));
  /** A step into one of the two lines. Another move of the game leaves it. */
  let branch: { line: "sequel" | "better"; plies: number } | undefined = $derived(void shown);

  const written = (line: Ply[] = []): string[] => line.map(({ played }) => notation(played));

  function comment(review: MoveReview | undefined): { title?: string; text?: string } {
    if (!review) return {};
    const { better, merit, punishment, mark } = review;
    const instead = better ? coach.better(wordSuggestion(better, merit)) : undefined;
    if (branch?.line === "better") return { text: instead };
    return { title: `${coach.grades[mark.grade]}.`, text: punishment?.[language()] ?? instead };
  }

  function scene(view: View, review: MoveReview | undefined) {
    const [before, played] = [diagramAfter(view, shown - 1), view.plies[shown - 1]];
    if (!review?.better || !played) return picture(view, shown);
    if (branch?.line === "better")
      return linePicture(before, review.better_line, branch.plies, review.merit);
    if (branch)
      return linePicture(before, [played, ...review.sequel], branch.plies, review.punishment, 1);
    const arrows: Arrow[] = [
      { move: played.played.move, look: "faulty" },
      { move: review.better.best.move, look: "better" },
    ];
    return { ...picture(view, shown - 1), arrows };
  }

  /** Back then returns to this move. */
  function leaveFor(path: string): void {
    router.replace(`game/chess/moves/${params[0]}/${shown}`);
    router.go(path);
  }
</script>

<WithAnalysis id={params[0]}>
  {#snippet page({ table, view, judgements })}
    {const review = $derived(judgements[shown - 1])}
    {const played = $derived(view.plies[shown - 1])}
    <BoardLayout>
      {#snippet header()}
        <Header title={common.review} detail={review && wordScore(review.score, review.mark.side)}>
          {#if review?.better}
            <IconButton
              Icon={Target}
              label={training.tryIt}
              onclick={() => leaveFor(trainingPath.steps("chess", table.id, [shown - 1]))}
            />
          {/if}
          <IconButton
            Icon={Microscope}
            label={training.analyse}
            onclick={() => leaveFor(studyPath(table.id, shown))}
          />
        </Header>
      {/snippet}
      {#snippet top()}
        <MoveList plies={view.plies} grades={judgements.map(({ mark }) => mark.grade)} bind:shown />
      {/snippet}
      {#snippet board()}<Board {...scene(view, review)} bottom={homeSide(table)} />{/snippet}
      {#snippet controls()}
        <Note {...comment(review)} lines={3} />
        <LineChips
          label={training.sequel}
          moves={written(review?.better && played ? [played, ...review.sequel] : [])}
          current={branch?.line === "sequel" ? branch.plies - 1 : undefined}
          onpick={(ply) => (branch = { line: "sequel", plies: ply + 1 })}
        />
        <LineChips
          label={training.betterLine}
          moves={written(review?.better_line)}
          current={branch?.line === "better" ? branch.plies - 1 : undefined}
          onpick={(ply) => (branch = { line: "better", plies: ply + 1 })}
        />
        <Stepper
          bind:index={shown}
          last={view.plies.length}
          label={played ? numbered(played) : coach.start}
        />
      {/snippet}
    </BoardLayout>
  {/snippet}
</WithAnalysis>
