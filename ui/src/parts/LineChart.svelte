<!-- A lead, an evaluation or a player's progress, one point a step. -->
<script lang="ts">
  interface Props {
    /** Says in words what the line shows. */
    label: string;
    values: readonly number[];
    /** Fixes the scale, and the number of steps while values are still coming. */
    range?: [number, number];
    steps?: number;
    selected?: number;
    /** A shortcut for fingers; the screen must also offer buttons. */
    onpick?: (index: number) => void;
  }

  let { label, values, range, steps = values.length, selected, onpick }: Props = $props();

  const HEIGHT = 110;
  const MARGIN = 8;
  let width = $state(300);

  const [low, high] = $derived(range ?? [Math.min(0, ...values), Math.max(1, ...values)]);
  const stride = $derived((width - 2 * MARGIN) / Math.max(1, steps - 1));
  const x = (index: number): number => MARGIN + index * stride;
  const y = (value: number): number =>
    MARGIN + ((high - Math.max(low, Math.min(high, value))) / (high - low)) * (HEIGHT - 2 * MARGIN);
  const line = $derived(values.map((value, index) => `${x(index)},${y(value)}`).join(" "));
  const marked = $derived(selected ?? values.length - 1);

  function pick(event: PointerEvent & { currentTarget: Element }): void {
    if (event.buttons === 0) return;
    const index =
      (event.clientX - event.currentTarget.getBoundingClientRect().left - MARGIN) / stride;
    onpick?.(Math.max(0, Math.min(values.length - 1, Math.round(index))));
  }
</script>

<div bind:clientWidth={width}>
  <svg role="img" aria-label={label} height={HEIGHT} onpointerdown={pick} onpointermove={pick}>
    <line x2={width} y1={y(0)} y2={y(0)} />
    {#if values.length > 0}
      <polygon points="{x(0)},{y(0)} {line} {x(values.length - 1)},{y(0)}" />
      <polyline points={line} />
      <circle cx={x(marked)} cy={y(values[marked] ?? 0)} r="5" />
    {/if}
  </svg>
</div>

<style>
  svg {
    display: block;
    width: 100%;
    touch-action: pan-y;
  }
  line {
    stroke: var(--outline);
    stroke-dasharray: 3 4;
  }
  polygon {
    fill: var(--action);
    opacity: 0.12;
  }
  polyline {
    fill: none;
    stroke: var(--action);
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  circle {
    fill: var(--card);
    stroke: var(--action);
    stroke-width: 3;
  }
</style>
