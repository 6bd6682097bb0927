<!-- What one word or several mean: those of a play, or the two that cross on a square. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HouseWords } from "$generated/api";
  import Sheet from "../Sheet.svelte";
  import { wordTexts as texts } from "./texts";
  import WordCard from "./WordCard.svelte";

  interface Props {
    words: string[];
    lexicon: string;
    inGame?: HouseWords;
    /** Whether a word can be accepted or banned for good from here. */
    canRule?: boolean;
    hasHooks?: boolean;
    onruled?: () => void;
    /** A game's own buttons, in place of that one. */
    actions?: Snippet<[word: string, isValid: boolean]>;
    onclose: () => void;
  }

  let { words, onclose, ...rest }: Props = $props();
</script>

<Sheet title={texts.definition} {onclose}>
  {#each new Set(words) as word (word)}<WordCard {word} {...rest} />{/each}
</Sheet>
