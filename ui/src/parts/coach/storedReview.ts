/** A game's stored review, made first if it is not there yet. */
import type { GameId } from "$generated/api";
import { call } from "$lib/backend";
import { reviews } from "$lib/reviews.svelte";
import { requestsSent } from "$lib/session.svelte";

/** Gives the game's details as they come, until all are there or `onadvance` returns false. */
export async function storedReview<Detail>(
  id: GameId,
  onadvance: (details: Detail[]) => boolean = () => true,
): Promise<Detail[]> {
  const release = reviews.hold();
  try {
    await requestsSent();
    for (;;) {
      const { details, step_count } = await call("review", { id });
      if (!onadvance(details as Detail[]) || details.length >= step_count)
        return details as Detail[];
    }
  } finally {
    release();
  }
}
