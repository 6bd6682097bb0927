import type { GameId } from "$generated/api";
import { importText } from "$lib/exchange";
import { dismiss } from "$lib/notices.svelte";
import { router } from "$lib/router.svelte";

export const studyPath = (id: GameId, plies = 0): string => `game/chess/study/${id}/${plies}`;

/** Keeps a position among the imported games, so that its variations are saved, and opens it. */
export async function studyText(fen: string): Promise<void> {
  const [id] = (await importText(fen))?.games ?? [];
  if (id === undefined) return;
  dismiss();
  router.go(studyPath(id));
}
