/** A series of exercises, as its path describes it: see `parts/coach/paths.ts`. */
import type { Component } from "svelte";
import type { ExerciseSource, Posed, Run } from "$generated/api";
import { gameName, loadGame, type GameModule } from "$games/registry";
import { call } from "$lib/backend";
import { language } from "$lib/language";
import { report } from "$lib/notices.svelte";
import { common } from "$lib/texts";
import { Exercise } from "$parts/coach/exercise.svelte";
import type { SeriesView } from "$parts/coach/series";
import { coachTexts } from "$parts/coach/texts";
import { texts } from "./texts";

export interface Current {
  exercise: Exercise;
  game: GameModule;
  View: Component<{ exercise: Exercise }>;
}

/** A theme is trained for this many exercises at a time. */
const THEME_LENGTH = 5;

export class Series implements SeriesView {
  readonly player: number | undefined;
  readonly game: string;
  readonly kind: string;
  /** `null` once the series is over. */
  current = $state.raw<Current | null>();
  results = $state.raw<boolean[]>([]);
  length = $state<number>();
  run = $state.raw<Run>();
  secondsLeft = $state<number>();
  /** The player's, on a device that has several. */
  #names = $state.raw<string[]>([]);
  #details: string[];
  /** Every exercise to come, where they are known in advance. */
  #queue: ExerciseSource[] | undefined;
  #done: string[] = [];
  #isLoading = false;

  constructor([player, game = "", kind = "sitting", ...details]: string[]) {
    [this.player, this.game, this.kind, this.#details] = [
      Number(player) || undefined,
      game,
      kind,
      details,
    ];
  }

  get title(): string {
    if (this.kind === "sitting") return [coachTexts.toReview, ...this.#names].join(" · ");
    if (this.kind === "daily") return common.challengeOf(this.#details[0] ?? "");
    if (this.kind === "run") return texts.run;
    return this.current?.exercise.posed.theme?.[language()] ?? gameName(this.game);
  }

  get mayDrop(): boolean {
    return this.kind === "sitting";
  }

  async start(): Promise<void> {
    const [{ game, player }, [first = "", second = ""]] = [this, this.#details];
    [this.results, this.run, this.secondsLeft] = [[], undefined, undefined];
    if (this.kind === "sitting") {
      const { due, size, done_today } = await call("sitting", { player: player ?? 0 });
      const players = await call("players", {});
      this.#names = players.flatMap(({ id, name }) =>
        id === player && players.length > 1 ? name : [],
      );
      this.#queue = due
        .slice(0, size - (done_today % size))
        .map(({ key }) => ({ kind: "due", key }));
    } else if (this.kind === "steps") {
      this.#queue = second
        .split(",")
        .map((step) => ({ kind: "step", id: Number(first), step: Number(step) }));
    } else if (this.kind === "daily") {
      this.#queue = [{ kind: "daily", game, day: first }];
    }
    const isLesson = this.kind === "drill" && first.startsWith("lesson_");
    this.length =
      this.#queue?.length ?? (isLesson ? 1 : this.kind === "theme" ? THEME_LENGTH : undefined);
    await this.#load();
  }

  next = (): void => {
    const exercise = this.current?.exercise;
    if (!exercise || this.#isLoading) return;
    this.#done.push(exercise.posed.key);
    this.#load(exercise.state === "solved" && exercise.isClean).catch(report);
  };

  drop = (): void => {
    const [token, { player }] = [this.current?.exercise.posed.token, this];
    if (!token || !player || this.#isLoading) return;
    call("drop_exercise", { player, token })
      .then(() => {
        this.length &&= this.length - 1;
        return this.#load();
      })
      .catch(report);
  };

  /** Called each second of a run. */
  async tick(): Promise<void> {
    if (!this.run || !this.current) return;
    this.secondsLeft = Math.max(0, Math.ceil((this.#endsAt - Date.now()) / 1000));
    if (this.secondsLeft > 0) return;
    this.current = null;
    this.run = (await this.#pose())?.run ?? this.run;
  }

  #endsAt = 0;

  #source(): ExerciseSource | undefined {
    const [{ game }, [theme = "", lexicon]] = [this, this.#details];
    if (this.#queue) return this.#queue.shift();
    if (this.kind === "run") return { kind: "run", game, started_at: this.run?.started_at ?? null };
    if (this.kind === "theme") return { kind: "theme", game, theme, done: this.#done };
    return {
      kind: "drill",
      game,
      theme,
      options: lexicon ? { lexicon: decodeURIComponent(lexicon) } : undefined,
    };
  }

  /** An exercise that has gone since the series began is left out. */
  async #pose(): Promise<Posed | null> {
    const source = this.#source();
    const posed = source ? await call("next_exercise", { player: this.player, source }) : null;
    if (posed || !source || !this.#queue) return posed;
    this.length &&= this.length - 1;
    return this.#pose();
  }

  /** The screen changes all at once, when the next exercise is ready. */
  async #load(result?: boolean): Promise<void> {
    this.#isLoading = true;
    try {
      const results = result === undefined ? this.results : [...this.results, result];
      const posed = results.length === this.length ? null : await this.#pose();
      const game = posed && (await loadGame(posed.game));
      const View = (await game?.loadExercise?.())?.default;
      this.results = results;
      this.run = posed?.run ?? undefined;
      this.secondsLeft = this.run?.seconds_left;
      this.#endsAt = Date.now() + 1000 * (this.secondsLeft ?? 0);
      const isOpen = posed && game && View && this.secondsLeft !== 0;
      this.current = isOpen
        ? { exercise: new Exercise(posed, this.player, game.wordRefusal), game, View }
        : null;
    } finally {
      this.#isLoading = false;
    }
  }
}
