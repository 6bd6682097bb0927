<!-- How far a sitting has gone. -->
<script lang="ts">
  import { coachTexts } from "./texts";

  let { done, all }: { done: number; all: number } = $props();
</script>

<span class="dots" role="img" aria-label={coachTexts.outOf(done, all)}>
  {#each { length: all }, index}<span class={{ isDone: index < done }}></span>{/each}
</span>

<style>
  .dots {
    display: flex;
    flex: none;
    gap: 3px;
    padding-inline: 4px;
  }
  .dots span {
    width: 10px;
    height: 10px;
    border: 1.5px solid var(--action);
    border-radius: 50%;
  }
  .isDone {
    background: var(--action);
  }
</style>
