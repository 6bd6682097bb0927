<script lang="ts">
  import type { Premium } from "$generated/scrabble";
  import HelpItem from "$parts/table/HelpItem.svelte";
  import { texts as boardTexts } from "../board/texts";
  import Word from "../board/Word.svelte";
  import Patch from "./Patch.svelte";
  import { texts, VALUES } from "./texts";

  const PREMIUMS: Premium[] = ["letter_double", "letter_triple", "word_double", "word_triple"];
  const { example, rules } = $derived(texts);
</script>

<HelpItem {...rules.goal}>
  <Patch rows={[`.${example.first}.`]} />
  <b class="sum">{example.sum}</b>
</HelpItem>
<HelpItem {...rules.cross}>
  <Patch
    rows={[`....${example.crossing[0]}.`, `.${example.second}.`, `....${example.crossing[2]}.`]}
    newColumn={4}
  />
</HelpItem>
<HelpItem {...rules.premiums}>
  <div class="key">
    {#each PREMIUMS as premium (premium)}
      <Patch rows={["."]} {premium} />
      <span>{boardTexts.premiums[premium]}</span>
    {/each}
  </div>
</HelpItem>
<HelpItem {...rules.bonus}>
  <Word word={example.blank} values={VALUES} size={38} />
</HelpItem>
<HelpItem {...rules.skip} />
<HelpItem {...rules.end} />
<HelpItem {...rules.duplicate} />

<style>
  .sum {
    align-self: center;
  }
  .key {
    display: grid;
    grid-template-columns: auto auto;
    align-items: center;
    gap: 4px 10px;
  }
</style>
