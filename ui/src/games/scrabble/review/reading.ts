/** What the review screens show of Rust's verdicts. */
import type { Deed, Moment, Rated, Review, Scored, TurnAdvice, View } from "$generated/scrabble";
import { isDuplicate, wordOf } from "../sheet";
import { texts } from "./texts";

export interface Reviewed {
  index: number;
  moment: Moment;
  review: Review;
  /** For a person's turn. */
  advice: TurnAdvice | null;
}

/** Against the words that the player knows, or for a bot against all of them. */
export const gradeOf = ({ review, advice }: Pick<Reviewed, "review" | "advice">) =>
  advice?.grade ?? review.grade;

export interface Chart {
  kind: "lead" | "top" | "score";
  /** From before the first move, then after each move or round. */
  values: number[];
}

export function chartOf(view: View, moments: Moment[], seat: number): Chart {
  const kind = view.players.length > 1 ? "lead" : isDuplicate(view) ? "top" : "score";
  const values = [0];
  for (const { number, totals } of moments) {
    const tops = view.rounds.slice(0, number).reduce((sum, { top }) => sum + (top?.score ?? 0), 0);
    const rival = kind === "lead" ? Math.max(...totals.filter((_, other) => other !== seat)) : tops;
    values[number] = (totals[seat] ?? 0) - rival;
  }
  return { kind, values };
}

/** `null` when nothing could be scored. */
export function shareOfTop(turns: Reviewed[]): number | null {
  const sum = (part: "scored" | "reachable") =>
    turns.reduce((total, { review }) => total + review[part], 0);
  return sum("reachable") > 0 ? sum("scored") / sum("reachable") : null;
}

export const playOf = (deed: Deed): Scored | null => ("play" in deed ? deed.play : null);

/** One move to look at on the board. */
export interface Option {
  /** "Joué", a rank, "Top". */
  tag: string;
  deed: Deed;
  score: number;
  reason: string | null;
  isPlayed: boolean;
}

function reasonOf({ kept, kept_value: value }: Rated): string | null {
  if (value === null) return null;
  if (kept !== "") return texts.keeps(kept, value);
  return value === 0 ? null : texts.goesOut(value);
}

/** The move played, the one advised, the best ones, then the top score and the missed scrabbles if they are others. */
export function optionsOf(
  { turn, withdrawn }: Moment,
  review: Review | null,
  advice: TurnAdvice | null,
): Option[] {
  const reason = withdrawn ? texts.withdrawn : review?.played ? reasonOf(review.played) : null;
  const score = review?.scored ?? turn.score;
  const options: Option[] = [{ tag: texts.played, deed: turn.deed, score, reason, isPlayed: true }];
  const keyOf = (deed: Deed, points: number) => {
    const play = playOf(deed);
    return play ? `${wordOf(play)} ${points}` : JSON.stringify(deed);
  };
  const add = (tag: string, deed: Deed, points: number, why: string | null) => {
    if (options.some((other) => keyOf(other.deed, other.score) === keyOf(deed, points))) return;
    options.push({ tag, deed, score: points, reason: why, isPlayed: false });
  };
  const addPlay = (tag: string, play: Scored) =>
    add(tag, { kind: "played", play }, play.score, null);

  const { cause, play } = advice?.reason ?? {};
  if (cause === "elsewhere" && play) addPlay(texts.elsewhere, play);
  if (advice?.best) add(texts.advised, advice.best.deed, advice.best.score, reasonOf(advice.best));
  review?.best.forEach((rated, rank) =>
    add(String(rank + 1), rated.deed, rated.score, reasonOf(rated)),
  );
  if (review?.top) addPlay(texts.top, review.top);
  review?.missed_scrabbles.forEach((play) => addPlay(texts.scrabble, play));
  return options;
}
