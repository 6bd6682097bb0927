<!-- A figure after each game, between dashed lines that give it a scale. -->
<script lang="ts">
  import type { TrendPoint } from "$generated/api";
  import { date } from "$lib/language";
  import { texts } from "./texts";

  interface Landmark {
    value: number;
    label: string;
  }

  interface Props {
    title: string;
    points: TrendPoint[];
    /** From the lowest. Without any, the lines mark the highest and the lowest value. */
    landmarks: Landmark[];
    format: (value: number) => string;
  }

  let { title, points, landmarks, format }: Props = $props();

  const HEIGHT = 128;
  const MARGIN = 6;
  /** The room that a line's label takes above it. */
  const LABEL = 16;
  let width = $state(280);

  const values = $derived(points.map(({ value }) => value));
  const [least, most] = $derived([Math.min(...values), Math.max(...values)]);
  /** The landmarks that the curve crosses, and the next one to reach. */
  const wanted = $derived.by((): Landmark[] => {
    if (landmarks.length === 0)
      return [least, most].map((value) => ({ value, label: format(value) }));
    const next = landmarks.find(({ value }) => value >= most) ?? landmarks.at(-1);
    return landmarks.filter((one) => one === next || (one.value >= least && one.value <= most));
  });
  const [low, high] = $derived.by(() => {
    const marked = wanted.map(({ value }) => value);
    return [Math.min(least, ...marked), Math.max(most, ...marked)];
  });

  const x = (index: number): number =>
    MARGIN + (index * (width - 2 * MARGIN)) / Math.max(1, points.length - 1);
  const y = (value: number): number =>
    LABEL + (high > low ? (high - value) / (high - low) : 0.5) * (HEIGHT - LABEL - MARGIN);

  const lines = $derived(
    wanted.filter(({ value }, index) => {
      const above = wanted[index + 1];
      return !above || y(value) - y(above.value) >= LABEL;
    }),
  );
  const path = $derived(values.map((value, index) => `${x(index)},${y(value)}`));
  const provisional = $derived(points.filter((point) => point.provisional).length);
  const [first, last] = $derived([points[0], points.at(-1)]);
</script>

{#if first && last}
  {const span = $derived(texts.fromTo(format(first.value), format(last.value)))}
  <div bind:clientWidth={width}>
    <svg role="img" aria-label="{title}, {span}" height={HEIGHT}>
      {#each lines as { value } (value)}<line x2={width} y1={y(value)} y2={y(value)} />{/each}
      <polyline class="provisional" points={path.slice(0, provisional + 1).join(" ")} />
      <polyline points={path.slice(provisional).join(" ")} />
      <circle cx={x(points.length - 1)} cy={y(last.value)} r="4.5" />
      {#each lines as { value, label } (value)}<text y={y(value) - 4}>{label}</text>{/each}
    </svg>
    <p>
      {#if date(first.ended_at) !== date(last.ended_at)}<span>{date(first.ended_at)}</span>{/if}
      <span class="last">{date(last.ended_at)}</span>
    </p>
  </div>
{/if}

<style>
  svg {
    display: block;
    width: 100%;
  }
  line {
    stroke: var(--outline);
    stroke-dasharray: 3 4;
  }
  polyline {
    fill: none;
    stroke: var(--action);
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .provisional {
    stroke-width: 2;
    stroke-dasharray: 1 5;
  }
  circle {
    fill: var(--action);
  }
  text {
    fill: var(--ink-soft);
    stroke: var(--card);
    stroke-width: 3;
    font-size: 12px;
    paint-order: stroke;
  }
  p {
    display: flex;
    gap: 8px;
    color: var(--ink-soft);
    font-size: 0.75rem;
  }
  .last {
    margin-inline-start: auto;
  }
</style>
