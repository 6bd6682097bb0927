<!-- A download for which the player is waiting. It blocks no tap. -->
<script lang="ts">
  import Progress from "$parts/Progress.svelte";
  import { shareOf } from "./packs.svelte";
  import { texts } from "./texts";

  let { name, isAlone = false }: { name: string; isAlone?: boolean } = $props();

  const label = $derived(texts.downloading(texts.pack(name)));
</script>

<div class={["card stack", { isAlone }]} role="status">
  <p>{label}</p>
  <Progress {label} share={shareOf([name])} />
</div>

<style>
  div {
    position: fixed;
    z-index: 10;
    inset: calc(env(safe-area-inset-top) + 60px) 14px auto;
    max-width: 420px;
    margin-inline: auto;
    pointer-events: none;
    animation: appear var(--quick) 200ms backwards;
  }

  .isAlone {
    top: 42%;
  }
</style>
