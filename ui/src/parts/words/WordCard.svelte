<!-- A word's verdict and its readings, with the means to overrule the dictionary. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import X from "@lucide/svelte/icons/x";
  import type { Snippet } from "svelte";
  import type { HouseWords, Ruling } from "$generated/api";
  import { call } from "$lib/backend";
  import { language } from "$lib/language";
  import Button from "../Button.svelte";
  import { explainWords } from "./faultTexts";
  import { Live } from "$lib/live.svelte";
  import { wordTexts as texts } from "./texts";
  import WordHooks from "./WordHooks.svelte";
  import WordTiles from "./WordTiles.svelte";

  interface Props {
    word: string;
    lexicon: string;
    /** What the players decided for one game only. */
    inGame?: HouseWords;
    canRule?: boolean;
    /** Shows the words that it leads to, which would be help in a game. */
    hasHooks?: boolean;
    onruled?: () => void;
    /** A game's own buttons, in place of that one. */
    actions?: Snippet<[word: string, isValid: boolean]>;
  }

  let { word, lexicon, inGame, canRule = true, hasHooks, onruled, actions }: Props = $props();

  let shownInFull = $state<string>();

  const found = new Live(() => call("look_up", { word, lexicon, wording: language() }));
  const card = $derived(found.answer);

  const verdict = $derived.by(() => {
    if (!card) return undefined;
    if (inGame?.banned.includes(card.word)) return { isValid: false, text: texts.bannedHere };
    if (!card.valid && inGame?.accepted.includes(card.word)) {
      return { isValid: true, text: texts.acceptedHere };
    }
    return { isValid: card.valid, text: texts[card.ruling ?? (card.valid ? "valid" : "invalid")] };
  });

  async function rule(word: string, ruling: Ruling | null): Promise<void> {
    await call("rule_word", { lexicon, word, ruling });
    found.refresh();
    onruled?.();
  }
</script>

{#if card && verdict}
  <article class="card stack">
    <WordTiles word={card.word} values={card.values} />
    <p class={["verdict", { isValid: verdict.isValid }]} role="status">
      {#if verdict.isValid}<Check size={18} />{:else}<X size={18} />{/if}
      {verdict.text}
    </p>
    {#each card.readings as reading, index (index)}
      {const isForm = $derived(reading.lemma !== reading.spelling)}
      <section>
        <p>
          <strong lang={card.language}>{reading.spelling}</strong>
          <span class="soft">
            {#if isForm}<i lang={card.language}>{reading.lemma}</i>{reading.grammar &&
                ", "}{/if}{reading.grammar}
          </span>
        </p>
        {#each reading.senses.slice(0, shownInFull === card.word ? undefined : 1) as sense (sense)}<p
            class="sense"
            lang={card.language}
          >
            {sense}
          </p>{/each}
      </section>
    {/each}
    {#if shownInFull !== card.word && card.readings.some((reading) => reading.senses.length > 1)}
      <Button look="quiet" onclick={() => (shownInFull = card.word)}>{texts.more}</Button>
    {/if}
    {#if verdict.isValid && card.readings.every((reading) => reading.senses.length === 0)}
      <p class="soft">{texts.noMeaning}</p>
    {/if}
    {#if hasHooks}{#key card.ruling}<WordHooks word={card.word} {lexicon} />{/key}{/if}
    {#if actions}
      {@render actions(card.word, verdict.isValid)}
    {:else if canRule}
      {const next = $derived(card.ruling ? null : card.listed ? "banned" : "accepted")}
      <Button
        look={next === "accepted" ? "secondary" : "quiet"}
        onclick={() => rule(card.word, next)}
      >
        {next ? { accepted: texts.accept, banned: texts.ban }[next] : texts.forget}
      </Button>
    {/if}
  </article>
{:else if found.error}
  <p class="soft" role="status">{explainWords(found.error)}</p>
{/if}

<style>
  .verdict {
    display: flex;
    align-items: center;
    justify-self: start;
    gap: 6px;
    padding: 4px 12px 4px 8px;
    border-radius: 99px;
    background: var(--danger-soft);
    color: var(--danger);
    font-size: 0.94rem;
    font-weight: 650;
  }
  .isValid {
    background: var(--action-soft);
    color: var(--action);
  }
  section {
    display: grid;
    gap: 4px;
    overflow-wrap: anywhere;
    -webkit-user-select: text;
    user-select: text;
  }
  strong {
    margin-right: 4px;
    font: 650 1.15rem var(--display);
  }
  .sense {
    padding-left: 10px;
    border-left: 2px solid var(--line);
    font-size: 0.94rem;
  }
</style>
