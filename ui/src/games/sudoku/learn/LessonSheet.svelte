<script lang="ts">
  import type { Technique } from "$generated/sudoku";
  import { router } from "$lib/router.svelte";
  import Button from "$parts/Button.svelte";
  import { trainingPath } from "$parts/coach/paths";
  import Sheet from "$parts/Sheet.svelte";
  import { learnTexts } from "../texts/learn";
  import { techniques } from "../texts/techniques";
  import Lesson from "./Lesson.svelte";

  let { technique, onclose }: { technique: Technique; onclose: () => void } = $props();
</script>

<Sheet title={techniques[technique].name} {onclose}>
  <Lesson {technique} />
  {#snippet footer()}
    <Button
      look="primary"
      onclick={() => router.go(trainingPath.drill(undefined, "sudoku", technique))}
    >
      {learnTexts.practise}
    </Button>
  {/snippet}
</Sheet>
