import type { Types } from "$generated/scrabble";
import { percent } from "$lib/language";
import type { Session } from "$lib/session.svelte";
import { texts } from "../sheets/texts";
import { texts as playTexts } from "../texts";

/** Someone alone has nobody to beat: their result is a score, or a share of the top. */
export function soloEnding({ view }: Session<Types>): { title?: string; reason?: string } {
  const [player, other] = view.players;
  if (!player || other || player.resigned) return {};
  if (player.percent === null) return { title: playTexts.points(player.score) };
  const isFound = view.mode.kind === "puzzle" && player.percent === 100;
  return {
    title: isFound ? texts.end.topFound : texts.end.ofTop(percent(player.percent / 100)),
    reason: texts.end.outOf(player.score, view.top_total),
  };
}
