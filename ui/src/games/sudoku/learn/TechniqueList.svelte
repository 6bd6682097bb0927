<script lang="ts">
  import type { Technique } from "$generated/sudoku";
  import Row from "$parts/Row.svelte";
  import { learnTexts } from "../texts/learn";
  import { techniques } from "../texts/techniques";
  import LessonSheet from "./LessonSheet.svelte";

  const CHAPTERS: [keyof typeof learnTexts.chapters, Technique[]][] = [
    ["singles", ["last_cell", "hidden_single", "naked_single"]],
    ["pairs", ["pointing", "claiming", "naked_pair", "hidden_pair"]],
    ["subsets", ["naked_triple", "hidden_triple", "naked_quad", "hidden_quad"]],
    ["fish", ["x_wing", "swordfish", "jellyfish"]],
    ["wings", ["xy_wing", "xyz_wing", "unique_rectangle", "unique_loop"]],
    ["chains", ["skyscraper", "kite", "x_chain", "xy_chain", "chain"]],
  ];

  let opened = $state<Technique>();
</script>

{#each CHAPTERS as [chapter, members] (chapter)}
  <h2>{learnTexts.chapters[chapter]}</h2>
  <div class="rows">
    {#each members as technique (technique)}
      <Row
        label={techniques[technique].name}
        detail={techniques[technique].gist}
        leadsOn
        onclick={() => (opened = technique)}
      />
    {/each}
  </div>
{/each}

{#if opened}<LessonSheet technique={opened} onclose={() => (opened = undefined)} />{/if}
