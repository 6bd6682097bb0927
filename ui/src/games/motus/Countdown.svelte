<script lang="ts">
  import Progress from "$parts/Progress.svelte";
  import { texts } from "./texts";

  const URGENT_MS = 4000;

  let { millis, seconds }: { millis: number; seconds: number } = $props();
</script>

<div class="countdown">
  <Progress label={texts.timeLeft} share={millis / 1000 / seconds} isUrgent={millis < URGENT_MS} />
  <span role="timer">{Math.ceil(millis / 1000)} s</span>
</div>

<style>
  .countdown {
    display: grid;
    grid-template-columns: 1fr 2.4rem;
    align-items: center;
    padding: 2px 12px 0;
  }
  span {
    font-size: 0.875rem;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
</style>
