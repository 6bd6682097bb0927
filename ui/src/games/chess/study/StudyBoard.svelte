<!-- Moves for both sides. Each new move is kept as a variation of the game. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Play from "@lucide/svelte/icons/play";
  import RefreshCw from "@lucide/svelte/icons/refresh-cw";
  import Trash from "@lucide/svelte/icons/trash-2";
  import type { Side } from "$generated/chess";
  import { isGameKey } from "$lib/keys";
  import { router } from "$lib/router.svelte";
  import Header from "$parts/Header.svelte";
  import IconButton from "$parts/IconButton.svelte";
  import BoardLayout from "$parts/table/BoardLayout.svelte";
  import Bar from "../Bar.svelte";
  import Board from "../board/Board.svelte";
  import { notation, numbered, other } from "../game";
  import LineChips from "../LineChips.svelte";
  import { coach, wordScore } from "../texts/coach";
  import { training } from "../texts/training";
  import { positionToPlay } from "./position";
  import type { Study } from "./study.svelte";

  let { study }: { study: Study } = $props();

  let bottom = $state<Side>("white");

  const { view, diagram, lines } = $derived(study);
  const current = $derived(view.line[view.at - 1]);
  const played = $derived(current?.choices[current.rank]);
  const choices = $derived(view.line[view.at]?.choices ?? []);
  const isVariation = $derived(study.routeTo(view.at).some((rank) => rank > 0));
  const best = $derived(lines?.[0]);
  const comment = $derived(current ? current.comment : view.comment);

  $effect(() => study.search());

  const step = (plies: number): Promise<void> => study.go(study.routeTo(view.at + plies));

  function onkeydown(event: KeyboardEvent): void {
    const plies = { PageUp: -1, PageDown: 1 }[event.key];
    if (plies && isGameKey(event)) void step(plies);
  }

  function playOn(): void {
    positionToPlay.fen = diagram.fen;
    router.go("new/chess");
  }
</script>

<svelte:window {onkeydown} />

<BoardLayout>
  {#snippet header()}
    <Header
      title={training.analyse}
      detail={current && played ? numbered({ ...current, played }) : coach.start}
    >
      <IconButton Icon={RefreshCw} label={training.flip} onclick={() => (bottom = other(bottom))} />
    </Header>
  {/snippet}
  {#snippet top()}
    <div class="gauge" aria-hidden="true">
      <span style:scale="{(best?.chance ?? 50) / 100} 1"></span>
    </div>
  {/snippet}
  {#snippet board()}
    <Board
      placement={diagram.fen}
      check={diagram.check}
      last={played?.move}
      {bottom}
      legal={view.legal}
      arrows={best ? [{ move: best.advice.best.move, look: "better" }] : []}
      onmove={(move) => study.edit({ kind: "play", move })}
    />
  {/snippet}
  {#snippet controls()}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <section tabindex="0" aria-label={training.bestLines}>
      {#if comment}<p class="comment">{comment}</p>{/if}
      {#each lines ?? [] as { score, line }, rank (rank)}
        <p class="clipped engine-line">
          <b>{wordScore(score)}</b>
          {line
            .map((ply, at) =>
              at === 0 || ply.side === "white" ? numbered(ply) : notation(ply.played),
            )
            .join(" ")}
        </p>
      {:else}
        {#if lines}<p>{training.noMove}</p>{/if}
      {/each}
    </section>
    <LineChips
      label={choices.length > 1 ? training.variations : training.sequel}
      moves={choices.map((choice) => (choice ? notation(choice) : "--"))}
      onpick={(rank) => study.go([...study.routeTo(view.at), rank])}
    />
    <Bar>
      <IconButton
        captioned
        Icon={ChevronLeft}
        label={training.previous}
        disabled={view.at === 0}
        onclick={() => step(-1)}
      />
      <IconButton
        captioned
        Icon={ChevronRight}
        label={training.following}
        disabled={choices.length === 0}
        onclick={() => step(1)}
      />
      <IconButton
        captioned
        Icon={Trash}
        label={training.removeMove}
        disabled={!isVariation}
        onclick={() => study.edit({ kind: "remove" })}
      />
      <IconButton
        captioned
        Icon={Play}
        label={training.playOn}
        disabled={view.legal.length === 0}
        onclick={playOn}
      />
    </Bar>
  {/snippet}
</BoardLayout>

<style>
  .gauge {
    height: 10px;
    margin: 0 14px 8px;
    overflow: hidden;
    border: 1px solid var(--outline);
    border-radius: 5px;
    background: var(--chess-black);
  }
  .gauge span {
    display: block;
    height: 100%;
    background: var(--chess-white);
    transform-origin: left;
    transition: scale var(--calm);
  }
  section {
    height: clamp(4.6em, 14vh, 8em);
    padding: 4px 14px 0;
    overflow-y: auto;
    font-size: 0.9em;
    line-height: 1.45;
  }
  b {
    display: inline-block;
    min-width: 2.6em;
  }
  .comment {
    margin-bottom: 4px;
    color: var(--ink-soft);
    font-style: italic;
    line-height: 1.2;
  }
</style>
