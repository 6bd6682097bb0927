<!-- The move played and its rivals. The chosen one is shown on the board. -->
<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import type { TileSet } from "$generated/scrabble";
  import IconButton from "$parts/IconButton.svelte";
  import { deedLabel, startOf, wordOf, wordsOf } from "../sheet";
  import { playOf, type Option } from "./reading";
  import { texts } from "./texts";

  interface Props {
    options: Option[];
    set: TileSet;
    chosen: number;
    ondefine: (words: string[]) => void;
  }

  let { options, set, chosen = $bindable(), ondefine }: Props = $props();
</script>

<ul aria-label={texts.options}>
  {#each options as option, index (index)}
    {const play = $derived(playOf(option.deed))}
    <li class={{ isChosen: index === chosen }}>
      <button class="option" aria-pressed={index === chosen} onclick={() => (chosen = index)}>
        <span class={["tag", { isPlayed: option.isPlayed }]}>{option.tag}</span>
        <span class="words">
          <b class="clipped">{deedLabel(option)}</b>
          <span class="soft clipped">
            {[play && startOf(play, set), option.reason].filter(Boolean).join(" · ")}
          </span>
        </span>
        <b class="score">{option.score}</b>
      </button>
      {#if play}
        <IconButton
          Icon={BookOpen}
          label={texts.define(wordOf(play))}
          onclick={() => ondefine(wordsOf(play).map(({ word }) => word.toUpperCase()))}
        />
      {/if}
    </li>
  {/each}
  {#if options.some(({ reason }) => reason !== null)}<li class="soft legend">
      {texts.legend}
    </li>{/if}
</ul>

<style>
  /* As tall as a full-width board leaves room for, whatever it holds, so that the board stays still. */
  ul {
    height: clamp(116px, 100dvh - 100vw - 150px, 300px);
    margin: 0;
    padding: 4px 8px 0;
    overflow: hidden auto;
    list-style: none;
    overscroll-behavior: contain;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) var(--touch);
    border: 1.5px solid transparent;
    border-radius: var(--radius-small);
  }
  .isChosen {
    border-color: var(--action);
    background: var(--card);
  }
  .option {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: var(--touch);
    padding-inline-start: 6px;
    text-align: start;
  }
  .tag {
    flex: none;
    min-width: calc(2.9 * var(--text-size));
    padding: 3px 5px;
    border-radius: 99px;
    background: var(--well);
    font-size: calc(0.75 * var(--text-size));
    font-weight: 700;
    text-align: center;
  }
  .isPlayed {
    background: var(--action);
    color: var(--on-action);
  }
  .words {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.2;
  }
  .score {
    font: 700 calc(1.125 * var(--text-size)) var(--display);
  }
  .legend {
    display: block;
    padding: 6px;
  }
  @media (min-aspect-ratio: 6/5) {
    ul {
      height: max(116px, 100dvh - 200px);
    }
  }
</style>
