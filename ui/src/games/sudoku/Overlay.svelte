<!-- The grid's lines, and those of a hint. A cell is 10 units wide. -->
<script lang="ts">
  import type { Cell, Node, Unit } from "$generated/sudoku";
  import type { Drawing } from "./drawing";
  import { cellsOf, columnOf, NINE, rowOf, type Square } from "./geometry";

  let { drawing = {}, squares }: { drawing?: Drawing; squares: Square[] } = $props();

  interface Point {
    x: number;
    y: number;
  }

  const lines = (indexes: number[]): string =>
    indexes.map((index) => `M${index * 10} 0V90M0 ${index * 10}H90`).join("");

  const centre = (cell: Cell): Point => ({ x: columnOf(cell) * 10 + 5, y: rowOf(cell) * 10 + 5 });

  function outline(unit: Unit, inset: number) {
    const cells = cellsOf(unit);
    const [from, to] = [centre(Math.min(...cells)), centre(Math.max(...cells))];
    const size = (axis: "x" | "y"): number => to[axis] - from[axis] + 10 - 2 * inset;
    return { x: from.x - 5 + inset, y: from.y - 5 + inset, width: size("x"), height: size("y") };
  }

  /** Where the node's notes stand. */
  const spots = ({ digit, cells }: Node): Point[] =>
    cells.map(centre).map(({ x, y }) => ({
      x: x + (((digit - 1) % 3) - 1) * 3.1,
      y: y + (Math.floor((digit - 1) / 3) - 1) * 3.1,
    }));

  const distance = ([from, to]: [Point, Point]): number => Math.hypot(to.x - from.x, to.y - from.y);

  /** A segment that stops short of its ends, and bows so as not to run through other notes. */
  function segment([from, to]: [Point, Point], gap: number, bow = 0): string {
    const length = distance([from, to]);
    const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
    const middle = `${(from.x + to.x) / 2 - dy * bow} ${(from.y + to.y) / 2 + dx * bow}`;
    return `M${from.x + dx * gap} ${from.y + dy * gap}Q${middle} ${to.x - dx * gap} ${to.y - dy * gap}`;
  }

  const links = $derived(
    (drawing.chain ?? []).flatMap((node, index, chain) => {
      const next = chain[index + 1];
      if (!next || String(next.cells) === String(node.cells)) return [];
      const pairs = spots(node).flatMap((from) =>
        spots(next).map((to): [Point, Point] => [from, to]),
      );
      const [nearest] = pairs.filter(distance).sort((a, b) => distance(a) - distance(b));
      return nearest ? [{ path: segment(nearest, 1.8, 3), isWeak: index % 2 === 1 }] : [];
    }),
  );

  const barred = $derived((drawing.barred ?? []).filter((cell) => !squares[cell]?.digit));

  /** From each witness to the farthest cell that it bars, along its row and along its column. */
  const rays = $derived(
    (drawing.witnesses ?? []).flatMap((witness) =>
      [rowOf, columnOf].flatMap((line) => {
        const reach = (cell: Cell): number => Math.abs(cell - witness);
        const along = barred.filter((cell) => line(cell) === line(witness));
        const [far] = along.sort((a, b) => reach(b) - reach(a));
        return far === undefined ? [] : [segment([centre(witness), centre(far)], 4)];
      }),
    ),
  );
</script>

<svg viewBox="0 0 90 90" aria-hidden="true">
  <path class="thin" d={lines(NINE.filter((index) => index % 3))} />
  <path class="thick" d={lines([3, 6])} />
  {#each drawing.units ?? [] as unit (unit)}<rect {...outline(unit, 0.3)} rx="1" />{/each}
  {#each drawing.crossing ?? [] as unit (unit)}
    <rect class="crossing" {...outline(unit, 0.3)} rx="1" />
  {/each}
  {#each rays as path, index (index)}<path class="ray" d={path} />{/each}
  {#each barred.map(centre) as { x, y }, index (index)}
    <path class="cross" d="M{x - 1.4} {y - 1.4}l2.8 2.8m0 -2.8l-2.8 2.8" />
  {/each}
  {#each links as { path, isWeak }, index (index)}<path class={{ isWeak }} d={path} />{/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    fill: none;
    stroke: var(--action);
    stroke-width: 0.55;
    stroke-linecap: round;
    pointer-events: none;
  }
  .thin,
  .thick {
    vector-effect: non-scaling-stroke;
  }
  .thin {
    stroke: color-mix(in srgb, var(--ink) 20%, transparent);
    stroke-width: 1px;
  }
  .thick {
    stroke: var(--ink-soft);
    stroke-width: 2px;
  }
  rect {
    stroke-width: 0.7;
  }
  .crossing {
    stroke: var(--danger);
    stroke-width: 0.45;
  }
  .crossing,
  .isWeak {
    stroke-dasharray: 1.2 1.3;
  }
  .ray {
    stroke-width: 2.4;
    opacity: 0.2;
  }
  .cross {
    stroke: var(--danger);
  }
</style>
