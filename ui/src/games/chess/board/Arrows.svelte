<script lang="ts">
  import type { Side } from "$generated/chess";
  import { origin, spotOf, target, type Arrow } from "./geometry";

  let { arrows, bottom }: { arrows: readonly Arrow[]; bottom: Side } = $props();

  const drawn = $derived(
    arrows.map(({ move, look }) => {
      const [from, to] = [spotOf(origin(move), bottom), spotOf(target(move), bottom)];
      const [across, down] = [to.x - from.x, to.y - from.y];
      const degrees = (Math.atan2(down, across) * 180) / Math.PI;
      const transform = `translate(${from.x + 0.5} ${from.y + 0.5}) rotate(${degrees})`;
      return { move, look, transform, length: Math.hypot(across, down) };
    }),
  );
</script>

<svg viewBox="0 0 8 8" aria-hidden="true">
  {#each drawn as { move, look, transform, length } (look + move)}
    <g class={look} {transform} data-arrow={move}>
      <path class="shaft" d="M0.3 0H{length - 0.4}" />
      <path d="M{length} 0l-0.42 0.28v-0.56z" />
    </g>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    z-index: 2;
    inset: 0;
    pointer-events: none;
  }
  g {
    color: var(--chess-better);
    fill: currentColor;
    opacity: 0.88;
    animation: appear var(--calm);
  }
  .shaft {
    stroke: currentColor;
    stroke-width: 0.19;
  }
  .threat {
    color: var(--chess-threat);
  }
  .faulty {
    color: var(--chess-check);
    stroke-dasharray: 0.2 0.1;
  }
</style>
