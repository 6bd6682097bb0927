<!-- The three kinds of help: a hint by steps, the rack's words, and the places for one word. -->
<script lang="ts">
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import ListOrdered from "@lucide/svelte/icons/list-ordered";
  import MapPin from "@lucide/svelte/icons/map-pin";
  import type { Advice, Scored, View } from "$generated/scrabble";
  import { report } from "$lib/notices.svelte";
  import Button from "$parts/Button.svelte";
  import Row from "$parts/Row.svelte";
  import Sheet from "$parts/Sheet.svelte";
  import type { Coach } from "../play/coach.svelte";
  import { foldedWords, startOf } from "../sheet";
  import { texts } from "./texts";

  interface Props {
    view: View;
    coach: Coach;
    onlay: (play: Scored) => void;
    onclose: () => void;
  }

  let { view, coach, onlay, onclose }: Props = $props();

  const MAX_PLACES = 12;
  let page = $state<"words" | "places">();
  let typed = $state("");
  let advice = $state.raw<Advice | null>(null);
  /** The places for the typed word, or why it has none. */
  let places = $state.raw<Scored[] | string>([]);

  async function showWords(): Promise<void> {
    page = "words";
    advice = await coach.ask({ kind: "rack_words" }).catch((error) => (report(error), null));
  }

  async function showPlaces(word: string): Promise<void> {
    [page, typed, advice, places] = ["places", word, null, []];
    if (word.trim().length < 2) return;
    const found = await coach.places(word.trim()).catch((error) => (report(error), []));
    if (typed === word) places = found;
  }

  function begin(): void {
    void coach.begin();
    onclose();
  }

  function lay(play: Scored): void {
    onlay(play);
    onclose();
  }
</script>

<Sheet title={texts.help[page ?? "title"]} {onclose}>
  {#if !page}
    {#if !view.assisted}<p class="soft">{texts.help.assisted}</p>{/if}
    <div class="rows">
      <Row Icon={ListOrdered} label={texts.help.words} onclick={showWords} />
      <Row
        Icon={MapPin}
        label={texts.help.places}
        onclick={() => coach.mark().then(() => showPlaces(""))}
      />
    </div>
    <Button look="primary" Icon={Lightbulb} guarded onclick={begin}>{texts.help.steps}</Button>
  {:else if page === "places"}
    <input
      class="field"
      aria-label={texts.help.word}
      placeholder={texts.help.word}
      maxlength="15"
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
      bind:value={() => typed, showPlaces}
      {@attach (field) => void (field.value || field.focus())}
    />
  {/if}
  {#if advice?.kind === "rack_words"}
    <div class="words">
      {#each advice.words as { word, value } (word)}
        <button onclick={() => showPlaces(word)}><b>{word}</b> {value}</button>
      {:else}
        <p>{texts.help.noWords}</p>
      {/each}
    </div>
    {#if advice.more > 0}<p class="soft">{texts.help.more(advice.more)}</p>{/if}
  {:else if typeof places === "string"}
    <p role="status">{places}</p>
  {:else if places.length > 0}
    <div class="rows">
      {#each places.slice(0, MAX_PLACES) as play, index (index)}
        <Row
          label="{startOf(play, view.tiles)} · {texts.help[play.main.direction]}"
          detail={foldedWords(play).join(", ")}
          onclick={() => lay(play)}
        >
          <b>{play.score}</b>
        </Row>
      {/each}
    </div>
  {/if}
</Sheet>

<style>
  .words {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .words button {
    min-height: 44px;
    padding: 0 12px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--card);
  }
</style>
