<!-- The words that one word leads to, each a tap from its meaning. -->
<script lang="ts">
  import { call } from "$lib/backend";
  import { Live } from "$lib/live.svelte";
  import DefinitionSheet from "./DefinitionSheet.svelte";
  import { wordTexts as texts } from "./texts";

  interface Props {
    word: string;
    lexicon: string;
    /** Only the hooks and the benjamins. */
    isBrief?: boolean;
  }

  let { word, lexicon, isBrief = false }: Props = $props();

  let defined = $state<string>();

  const found = new Live(() => call("hooks", { word, lexicon }));
  const groups = $derived.by(() => {
    if (!found.answer) return [];
    const { front, back, benjamins, anagrams, with_one_more } = found.answer;
    const more = with_one_more.flatMap(([letter, words]) =>
      words.map((word) => ({ word, label: `${word} +${letter}` })),
    );
    const all = {
      front: [...front].map((letter) => ({ word: letter + word, label: `${letter}·` })),
      back: [...back].map((letter) => ({ word: word + letter, label: `·${letter}` })),
      benjamins: benjamins.map((word) => ({ word, label: `${word.slice(0, 3)}·` })),
      anagrams: isBrief ? [] : anagrams.map((word) => ({ word, label: word })),
      oneMore: isBrief ? [] : more,
    };
    const names = Object.keys(all) as (keyof typeof all)[];
    return names.map((name) => ({ name, chips: all[name] })).filter(({ chips }) => chips.length);
  });
</script>

{#each groups as { name, chips } (name)}
  <div role="group" aria-label={texts.hooks[name]}>
    <span class="soft">{texts.hooks[name]}</span>
    {#each chips as chip (chip.word)}
      <button
        class="chip"
        aria-label={chip.label.includes(chip.word) ? undefined : `${chip.label} ${chip.word}`}
        onclick={() => (defined = chip.word)}
      >
        <span>{chip.label}</span>
      </button>
    {/each}
  </div>
{/each}

{#if defined}
  <DefinitionSheet
    words={[defined]}
    {lexicon}
    hasHooks={!isBrief}
    onruled={() => found.refresh()}
    onclose={() => (defined = undefined)}
  />
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 6px;
  }
  .soft {
    margin-right: 4px;
  }
</style>
