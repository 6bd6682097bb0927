/** Turns what Rust counted into labelled figures and series. */
import type { Career, Fold, Tally, Trend } from "$generated/api";
import { cardOf, cards, gameName, hasScores, loadGame, type GameModule } from "$games/registry";
import { call } from "$lib/backend";
import { number, percent } from "$lib/language";
import { texts } from "./texts";

export type FactLabels = ReturnType<NonNullable<GameModule["facts"]>>;

export interface GameStatistics {
  id: string;
  /** Whoever has won most comes first. */
  careers: Career[];
  /** Each player's main one comes before their others. */
  trends: Trend[];
  facts: FactLabels;
  qualityUnit: string;
  Record: GameModule["Record"];
}

export interface Shown {
  label: string;
  value: string;
}

export interface Series {
  label: string;
  values: number[];
  format: (value: number) => string;
  range?: [number, number];
}

/** Each game that someone has finished, in the order of home. */
export async function loadStatistics(): Promise<GameStatistics[]> {
  const { careers: all, trends } = await call("progress", {});
  all.sort((a, b) => b.tally.won - a.tally.won);
  const played = cards.filter(({ id }) => all.some(({ game }) => game === id));
  return Promise.all(
    played.map(async ({ id }) => {
      const { facts, qualityUnit, Record } = await loadGame(id);
      const isOwn = ({ game }: { game: string }): boolean => game === id;
      const own = { careers: all.filter(isOwn), trends: trends.filter(isOwn) };
      return { id, ...own, facts: facts?.() ?? {}, qualityUnit: qualityUnit(), Record };
    }),
  );
}

/** The overall tally, unless only variants that it leaves out were played. */
export const mainTally = ({ tally, variants }: Career): Tally =>
  tally.played > 0 ? tally : (variants[0]?.tally ?? tally);

export const variantName = (game: string, variant: string | null): string =>
  variant === null ? texts.usual : (cardOf(game)?.variantName?.(variant) ?? variant);

function labelled(game: GameStatistics, tally: Tally) {
  return Object.entries(game.facts).flatMap(([name, { label, format = number }]) => {
    const figure = tally.facts.find((fact) => fact.name === name);
    return figure ? [{ ...figure, title: label, format }] : [];
  });
}

export function factsOf(game: GameStatistics, tally: Tally, only?: Fold): Shown[] {
  return labelled(game, tally)
    .filter(({ fold }) => fold === (only ?? fold))
    .map(({ title, label, value, format }) => ({
      label: title,
      value: label ? `${label} · ${format(value)}` : format(value),
    }));
}

export const successOf = ({ won, played }: Tally): Shown => ({
  label: texts.rate,
  value: percent(won / Math.max(1, played)),
});

/** Whether the scores of one of a career's tallies mean something. */
function isScored({ game, variants }: Career, tally: Tally): boolean {
  const own = variants.filter((one) => one.tally === tally);
  return (own.length > 0 ? own : variants).every(({ variant }) => hasScores(game, variant));
}

export function scoresOf(career: Career, tally: Tally): Shown[] {
  if (!isScored(career, tally)) return [];
  const { best, average } = tally;
  return [
    { label: texts.best, value: best === null ? "–" : number(best) },
    { label: texts.average, value: number(Math.round(average)) },
  ];
}

/** What can be charted over the last games: the score, the game's means, the share of wins so far. */
export function seriesOf(game: GameStatistics, career: Career, tally: Tally): Series[] {
  const { recent } = tally;
  const scores = { label: texts.score, values: recent.map(({ score }) => score), format: number };
  const means = labelled(game, tally)
    .filter(({ fold }) => fold === "mean")
    .map(({ name, title, format }) => ({
      label: title,
      values: recent.flatMap(({ facts }) => facts[name] ?? []),
      format,
    }));
  let wins = 0;
  const shares = recent.map(({ verdict }, at) => (wins += Number(verdict === "won")) / (at + 1));
  const success: Series = { label: texts.rate, values: shares, format: percent, range: [0, 1] };
  const all = [...(isScored(career, tally) ? [scores] : []), ...means, success];
  return all.filter(({ values }) => values.length > 1);
}

/** What the CSV writes in place of each id. */
export function csvLabels(games: GameStatistics[]): Record<string, string> {
  const entries = games.flatMap(({ id, careers, facts }) => [
    [id, gameName(id)],
    ...Object.entries(facts).map(([name, { label }]) => [name, label]),
    ...careers
      .flatMap(({ variants }) => variants)
      .flatMap(({ variant }) => (variant ? [[variant, variantName(id, variant)]] : [])),
  ]);
  return Object.fromEntries(entries);
}
