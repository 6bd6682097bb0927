<!-- A bot's face: an owl for the one that follows the player, and a larger animal at each level. -->
<script lang="ts" module>
  type Fur = "yellow" | "white" | "grey" | "orange" | "brown" | "dark" | "cream";

  const disc = (x: number, y: number, r: number): string =>
    `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
  /** One disc on each side of the face, `x` from its middle. */
  const pair = (x: number, y: number, r: number): string => disc(20 - x, y, r) + disc(20 + x, y, r);

  const HEAD = disc(20, 22, 12);
  const POINTED_EARS = "M9 18V5l10 7zM31 18V5l-10 7z";
  const EYES = pair(4.5, 20, 1.5);
  const NOSE = "M18 24.5h4L20 27z";
  const BEAK = "M17.5 23.5h5L20 28z";
  const MUZZLE = disc(20, 27, 5);

  /** Shapes from the back to the front. */
  type Drawing = Partial<Record<Fur, string>>[];

  const OWL: Drawing = [
    { brown: `${HEAD}M9 17V8l9 4zM31 17V8l-9 4z` },
    { white: pair(5, 20, 4.6), dark: pair(5, 20, 2), yellow: BEAK },
  ];
  const ANIMALS: Drawing[] = [
    [
      { orange: "M20 12l-4-6 4 2 4-2z", yellow: HEAD },
      { dark: EYES, orange: BEAK },
    ],
    [
      { white: `${HEAD}M12 15C8 0 19 0 18 13zM28 15C32 0 21 0 22 13z` },
      { dark: EYES, orange: NOSE },
    ],
    [{ grey: HEAD + POINTED_EARS }, { dark: EYES, cream: NOSE }],
    [
      { orange: HEAD + POINTED_EARS, white: "M8 22q9 0 12 7q3-7 12-7a12 12 0 0 1-24 0" },
      { dark: EYES + disc(20, 29, 1.8) },
    ],
    [{ brown: HEAD + pair(9, 12, 4.5), cream: MUZZLE, dark: EYES + NOSE }],
    [
      { dark: pair(9, 12, 4.5), white: HEAD },
      { dark: pair(5, 20.5, 3.4) + disc(20, 27, 1.8), white: pair(4.5, 20, 1.1) },
    ],
    [
      { dark: HEAD + POINTED_EARS, grey: "M20 20l7 11a12 12 0 0 1-14 0z" },
      { yellow: EYES, dark: disc(20, 28, 2) },
    ],
    [
      {
        brown: disc(20, 21, 16),
        yellow: disc(20, 22, 11) + pair(8, 13, 3),
        cream: MUZZLE,
        dark: EYES + NOSE,
      },
    ],
  ];
</script>

<script lang="ts">
  let { level }: { level: number } = $props();

  const shapes = $derived((ANIMALS[level - 1] ?? OWL).flatMap((layer) => Object.entries(layer)));
</script>

<svg viewBox="0 0 40 40" width="100%" height="100%">
  {#each shapes as [fur, d], index (index)}<path {d} style:fill="var(--fur-{fur})" />{/each}
</svg>
