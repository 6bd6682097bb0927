import type { Occupant, Opponents } from "$generated/api";
import { call } from "$lib/backend";

/** The bots' ratings for the people now seated; null in a game without ratings, undefined until known. */
export function botRatings(game: () => string, seats: () => Occupant[]) {
  let current = $state.raw<Opponents | null>();
  $effect(() => {
    const people = seats().flatMap((seat) => ("name" in seat ? seat.name : []));
    let isWanted = true;
    // A name that is refused is reported when the game starts, so the last ratings just stay.
    call("bot_ratings", { game: game(), people }).then(
      (answer) => isWanted && (current = answer),
      () => (current ??= null),
    );
    return () => (isWanted = false);
  });
  return {
    get current() {
      return current;
    },
  };
}
