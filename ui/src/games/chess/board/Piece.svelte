<script lang="ts" module>
  import type { Role, Side } from "$generated/chess";

  const ball = (x: number, y: number, r: number): string =>
    `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
  const bar = (width: number, y: number, r: number): string =>
    `M${50 - width / 2} ${y}h${width}a${r} ${r} 0 0 1 0 ${2 * r}h${-width}a${r} ${r} 0 0 1 0 ${-2 * r}z`;

  /** The outlined parts from back to front, then the lines engraved on them. */
  const SHAPES: Record<Role, { parts: string[]; lines?: string }> = {
    pawn: {
      parts: [
        "M34 78c7-7 10-15 10-25h12c0 10 3 18 10 25z",
        ball(50, 35, 12.5),
        bar(20, 46, 4),
        bar(36, 76, 6),
      ],
    },
    knight: {
      parts: [
        "M31 77c0-12 9-17 16-29-4 2-8 4-11 7-2 3-4 6-9 5s-10-5-10-10c0-3 4-7 7-12s4-10 10-14l1-12 10 8c20 0 30 20 28 57z",
        bar(44, 76, 6),
      ],
      lines: "M55 30c7 7 10 20 10 37M37 35l-1.5 2",
    },
    bishop: {
      parts: [
        "M35 77c4-4 7-8 7-13h16c0 5 3 9 7 13z",
        "M50 19c11 8 18 17 18 27 0 7-4 12-9 15H41c-5-3-9-8-9-15 0-10 7-19 18-27z",
        ball(50, 15, 5),
        bar(22, 59, 3.5),
        bar(42, 76, 6),
      ],
      lines: "M56 35l-7 11",
    },
    rook: {
      parts: [
        "M32 77l4-37h28l4 37z",
        "M27 17h11v8h6.5v-8h11v8H62v-8h11v16l-8 8H35l-8-8z",
        bar(44, 76, 6),
      ],
      lines: "M39 68h22",
    },
    queen: {
      parts: [
        "M30 77L16 32l17 21-1-32 12 28 6-33 6 33 12-28-1 32 17-21-14 45z",
        ball(15, 30, 4.5) +
          ball(32, 19, 4.5) +
          ball(50, 14, 4.5) +
          ball(68, 19, 4.5) +
          ball(85, 30, 4.5),
        bar(44, 76, 6),
      ],
      lines: "M35 67q15-5 30 0",
    },
    king: {
      parts: [
        "M46.5 6h7v6.5H60v7h-6.5V30h-7V19.5H40v-7h6.5z",
        "M50 27c6 0 10 4 10 10L50 60 40 37c0-6 4-10 10-10z",
        "M31 77c-2-10-14-16-14-27 0-9 7-13 14-13 9 0 16 6 19 15 3-9 10-15 19-15 7 0 14 4 14 13 0 11-12 17-14 27z",
        bar(44, 76, 6),
      ],
      lines: "M36 68q14-5 28 0",
    },
  };
</script>

<script lang="ts">
  let { side, role, size = "100%" }: { side: Side; role: Role; size?: string } = $props();
</script>

<svg class={side} viewBox="0 0 100 100" style:width={size} style:height={size} aria-hidden="true">
  {#each SHAPES[role].parts as d (d)}<path {d} />{/each}
  <path class="lines" d={SHAPES[role].lines} />
</svg>

<style>
  svg {
    display: block;
    fill: var(--chess-white);
    stroke: var(--chess-outline);
    stroke-width: 3.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .black {
    fill: var(--chess-black);
  }
  .lines {
    fill: none;
  }
  .black .lines {
    stroke: var(--chess-light);
  }
</style>
