import { preference } from "$lib/preferences.svelte";

export const SEATINGS = ["fixed", "turning", "facing"] as const;

/** How two people share the board. */
export const seating = preference("chess_seating", "fixed", SEATINGS);
export const confirmsMoves = preference<boolean>("chess_confirm", false);
/** The piece letters of move lists; "app" follows the interface. */
export const letters = preference("chess_letters", "app", ["app", "fr", "en"] as const);
export const lessonsDone = preference<number>("chess_lessons", 0);
