import type { TableView } from "$generated/api";
import type { Types, View } from "$generated/scrabble";
import { duration, percent } from "$lib/language";
import type { Session } from "$lib/session.svelte";
import { finalScores } from "$parts/table/result";
import { texts } from "../sheets/texts";
import { texts as playTexts } from "../texts";

/** The scores alone would not say why the player who was ahead has lost. */
export const resignation = (table: TableView, view: View): string | undefined =>
  view.end?.kind === "resigned" ? texts.end.resigned(finalScores(table)) : undefined;

/** Someone alone has nobody to beat: their result is a score, or a share of the top. */
export function soloEnding({ view }: Session<Types>): { title?: string; reason?: string } {
  const [player, other] = view.players;
  if (!player || other || player.resigned) return {};
  if (player.percent === null) return { title: playTexts.points(player.score) };
  const seconds = view.extras?.topping_seconds;
  if (typeof seconds === "number") {
    return { title: duration(seconds), reason: texts.end.outOf(player.score, view.top_total) };
  }
  const isFound = view.mode.kind === "puzzle" && player.percent === 100;
  return {
    title: isFound ? texts.end.topFound : texts.end.ofTop(percent(player.percent / 100)),
    reason: texts.end.outOf(player.score, view.top_total),
  };
}
