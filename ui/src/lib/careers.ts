import type { Career } from "$generated/api";

/** When a player last finished that game, in Unix time. */
export const lastEndOf = ({ variants }: Career): number =>
  Math.max(...variants.map(({ tally }) => tally.recent.at(-1)?.ended_at ?? 0));
