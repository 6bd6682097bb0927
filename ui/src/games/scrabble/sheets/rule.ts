import type { Types } from "$generated/scrabble";
import { call } from "$lib/backend";
import { report } from "$lib/notices.svelte";
import type { Session } from "$lib/session.svelte";

/** Whether the people at this table can rule on a word for this game, now. */
export function canRule({ view, phase }: Session<Types>): boolean {
  return view.mode.kind !== "puzzle" && ["turn", "hand_over", "bot"].includes(phase.kind);
}

/** Accepts or bans words for this game where it can, and for later games if asked. */
export async function rule(
  session: Session<Types>,
  words: string[],
  { valid, forGood }: { valid: boolean; forGood: boolean },
): Promise<boolean> {
  const [{ lexicon }, ruling] = [session.view, valid ? "accepted" : "banned"] as const;
  try {
    if (forGood) for (const word of words) await call("rule_word", { lexicon, word, ruling });
  } catch (error) {
    report(error);
    return false;
  }
  return canRule(session) ? session.act({ kind: "rule", words, valid }) : forGood;
}
