<!-- What every exercise shares: where it came from, its task, the solution and the next one. -->
<script lang="ts" generics="T extends GameTypes">
  import EyeOff from "@lucide/svelte/icons/eye-off";
  import Timer from "@lucide/svelte/icons/timer";
  import type { Snippet } from "svelte";
  import { gameName, seatName, type GameTypes } from "$games/registry";
  import { duration, language, number } from "$lib/language";
  import Button from "../Button.svelte";
  import Confirm from "../Confirm.svelte";
  import Header from "../Header.svelte";
  import IconButton from "../IconButton.svelte";
  import Pill from "../Pill.svelte";
  import BoardLayout from "../table/BoardLayout.svelte";
  import Dots from "./Dots.svelte";
  import type { Exercise } from "./exercise.svelte";
  import { useSeries } from "./series";
  import { coachTexts as texts } from "./texts";

  interface Props {
    exercise: Exercise<T>;
    task: string;
    /** What the player did in the game: "vous avez joué MUE pour 7". */
    played?: string;
    /** Drawn in a size container. */
    board: Snippet;
    controls?: Snippet;
    /** Beside "Solution", while the exercise is open. */
    actions?: Snippet;
    hidesSolution?: boolean;
  }

  let {
    exercise,
    task,
    played,
    board,
    controls: ownControls,
    actions,
    hidesSolution,
  }: Props = $props();

  const MAX_DOTS = 7;
  const series = useSeries();
  let isDropping = $state(false);

  const { game, from, theme } = $derived(exercise.posed);
  const origin = $derived.by(() => {
    if (!from) return played && texts.here(played);
    const rivals = from.against.map(([name, bot]) => seatName(game, { name, bot }));
    return texts.origin(from.day, rivals, played);
  });
  const sequel = $derived.by(() => {
    const { back_in_days: days, rating } = exercise.correction ?? {};
    if (!exercise.isOver || series.secondsLeft !== undefined) return "";
    return [rating && texts.rating(number(rating)), typeof days === "number" && texts.backIn(days)]
      .filter(Boolean)
      .join(" ");
  });
  const done = $derived(series.results.length + Number(exercise.isOver));
  const detail = $derived(
    from || series.mayDrop
      ? [gameName(game), theme?.[language()]].filter(Boolean).join(" · ")
      : undefined,
  );
</script>

<BoardLayout {board}>
  {#snippet header()}
    <Header title={series.title} {detail}>
      {#if series.secondsLeft !== undefined}
        <Pill>{exercise.posed.run?.solved}</Pill>
        <span role="timer"><Pill Icon={Timer}>{duration(series.secondsLeft)}</Pill></span>
      {:else if series.length && series.length > MAX_DOTS}
        <Pill>{series.results.length + 1} / {series.length}</Pill>
      {:else if series.length && series.length > 1}
        <Dots {done} all={series.length} />
      {/if}
      {#if series.mayDrop}<IconButton
          Icon={EyeOff}
          label={texts.drop}
          onclick={() => (isDropping = true)}
        />{/if}
    </Header>
  {/snippet}
  {#snippet top()}
    <div class="task">
      {#if origin}<p class="soft">{origin}</p>{/if}
      <h2>{task}</h2>
    </div>
  {/snippet}
  {#snippet controls()}
    {@render ownControls?.()}
    <div class="bar">
      {#if exercise.isOver}
        <p class="soft" role="status">{sequel}</p>
        <Button look="primary" guarded onclick={series.next}>
          {done === series.length ? texts.finish : texts.next}
        </Button>
      {:else}
        {#if !hidesSolution}<Button onclick={() => exercise.answer()}>{texts.solution}</Button>{/if}
        {@render actions?.()}
      {/if}
    </div>
  {/snippet}
</BoardLayout>

{#if isDropping}
  <Confirm
    title={texts.dropTitle}
    text={texts.dropText}
    yes={texts.dropYes}
    onconfirm={series.drop}
    onclose={() => (isDropping = false)}
  />
{/if}

<style>
  .task {
    padding: 0 14px 6px;
    text-align: center;
    text-wrap: balance;
  }
  .task p,
  .bar p {
    line-height: 1.15;
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    padding: 6px 10px 10px;
  }
  .bar > :global(*) {
    flex: 1 1 calc(5.5 * var(--text-size));
  }
  .bar > :global(.tool) {
    flex: none;
  }
  .bar p:empty {
    display: none;
  }
</style>
