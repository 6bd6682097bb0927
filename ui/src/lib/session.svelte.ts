/** One game on the screen: its latest view, its requests in order, its bots, clock and draft. */
import { on } from "svelte/events";
import type { Circumstances, GameId, Phase, Seat, TableView } from "$generated/api";
import { seatName, type GameTypes } from "$games/registry";
import { call, failureOf } from "./backend";
import { LiveClock } from "./clock.svelte";
import { feedback } from "./feedback";
import { dismiss, notices, notify, report } from "./notices.svelte";
import { router } from "./router.svelte";
import { keepUnchanged } from "./unchanged";

/** A draft reaches the disk within 300 ms. */
const DRAFT_DELAY_MS = 150;
/** Lets the player see their own move land before a bot replies. */
const BOT_DELAY_MS = 350;
/** A whole answer is handed in this near the end of the time. */
const LAST_MOMENT_MS = 400;

let queue: Promise<unknown> = Promise.resolve();

/** Rust answers on several threads: a pause must not overtake the move sent before it. */
function inOrder<T>(request: () => Promise<T>): Promise<T> {
  const answer = queue.then(request);
  queue = answer.catch(() => undefined);
  return answer;
}

/** Leaving a game sends a pause, which would stop a search of that game begun before it. */
export const requestsSent = (): Promise<unknown> => queue;

export const openTable = (id: GameId): Promise<TableView> => inOrder(() => call("open", { id }));

/** The game just dealt, which starts at once where an opened one would start paused. */
let dealt: TableView | undefined;

/** Shows a game that a request has just dealt, in place of this screen. */
export function enter(table: TableView): void {
  dealt = table;
  router.replace(`play/${table.id}`);
}

let isDealing = false;

/** Goes on to the game that follows a finished one, once however often it is tapped. */
async function goOn(deal: () => Promise<TableView>): Promise<void> {
  if (isDealing) return;
  isDealing = true;
  await inOrder(deal).then(enter, report);
  isDealing = false;
}

export const rematch = (id: GameId): Promise<void> => goOn(() => call("rematch", { id }));

export const challengeBot = (id: GameId, level: number): Promise<void> =>
  goOn(() => call("challenge_bot", { id, level }));

export const takeSecondChance = (id: GameId): Promise<void> =>
  goOn(() => call("second_chance", { id }));

export const tryAgain = (id: GameId, options: unknown): Promise<void> =>
  goOn(() => call("try_again", { id, options }));

export async function takeTable(id: GameId): Promise<TableView> {
  const fresh = dealt?.id === id ? dealt : undefined;
  dealt = undefined;
  return fresh ? inOrder(() => call("tick", { id })) : openTable(id);
}

export interface ActOptions<T extends GameTypes> {
  /** Acts for another person: where there is no curtain, or to resign or take a move back. */
  seat?: Seat;
  /** Takes the game's refusal, which is otherwise shown as a notice. */
  onrefusal?: (refusal: T["refusal"]) => void;
}

export class Session<T extends GameTypes = GameTypes> {
  table: TableView;
  readonly view: T["view"];
  readonly phase: Phase;
  /** The person who holds the device is awaited. */
  readonly isMyTurn: boolean;
  /** Their time is about to run out: an answer that is ready must be sent now. */
  readonly isLastMoment: boolean;
  /** What the game is for, and what its result is worth. It comes a moment after the view. */
  circumstances = $state.raw<Circumstances>();
  /** An action is on its way; another is dropped, so a double tap plays once. */
  busy = $state(false);
  /** The bot's move failed and waits for `think`. */
  stalled = $state(false);
  /** The game ended on this screen, and was not opened already over. */
  endedHere = false;
  /** A game whose moves take longer to show replaces it. */
  botDelayMs = (): number => BOT_DELAY_MS;
  readonly clock = new LiveClock(() => void this.refresh());

  #isOnScreen = true;
  #isThinking = false;
  #sent = 0;
  #draft: { seat: Seat; draft: unknown } | undefined;
  #draftTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    table: TableView,
    private readonly wordRefusal: (refusal: T["refusal"]) => string,
  ) {
    this.table = $state.raw(table);
    this.view = $derived(this.table.view);
    this.phase = $derived(this.table.phase);
    this.isMyTurn = $derived(this.phase.kind === "turn");
    this.isLastMoment = $derived.by(() => {
      const { clock } = this.table;
      return !!clock?.running && clock.counts_down && this.clock.millis < LAST_MOMENT_MS;
    });
  }

  get id(): GameId {
    return this.table.id;
  }

  /** What was last saved for the viewer, maybe at an older revision: check it against the view. */
  get draft(): unknown {
    return this.#draft?.seat === this.table.viewer ? this.#draft.draft : this.table.draft;
  }

  /** The seats that are not bots'. */
  get people(): Seat[] {
    return this.table.seats.flatMap(({ bot }, seat) => (bot === null ? seat : []));
  }

  nameOf(seat: Seat): string {
    const row = this.table.seats[seat];
    return row ? seatName(this.table.game, row) : "";
  }

  /** True once the action is saved and shown. */
  async act(action: T["action"], { seat, onrefusal }: ActOptions<T> = {}): Promise<boolean> {
    if (this.busy) return false;
    this.busy = true;
    const { id, revision } = this.table;
    const { shown } = notices;
    try {
      await this.#send(() => call("act", { id, revision, action, seat }));
      // An earlier refusal goes, but not what this very action has had to say.
      if (notices.shown === shown) dismiss();
      return true;
    } catch (error) {
      const failure = failureOf(error);
      if (failure?.kind === "refused") {
        feedback("refusal");
        if (onrefusal) onrefusal(failure.refusal);
        else notify(this.wordRefusal(failure.refusal), { isError: true });
      } else {
        report(error);
        if (failure?.kind === "stale") await this.refresh();
      }
      return false;
    } finally {
      this.busy = false;
    }
  }

  /** Rejects with a `RequestFailed`, `cancelled` when the game is left. */
  ask(query: T["query"]): Promise<T["answer"]> {
    return call("ask", { id: this.id, query });
  }

  saveDraft(draft: unknown): void {
    if (this.table.viewer === null) return;
    this.#draft = { seat: this.table.viewer, draft: $state.snapshot(draft) };
    this.#draftTimer ??= setTimeout(() => this.#flushDraft(), DRAFT_DELAY_MS);
  }

  refresh = (): Promise<void> => this.#command(() => call("tick", { id: this.id }));
  handOver = (): Promise<void> => this.#command(() => call("hand_over", { id: this.id }));
  pause = (): Promise<void> => this.#command(() => call("pause", { id: this.id }));
  resume = (): Promise<void> => this.#command(() => call("resume", { id: this.id }));
  takeHint = (): Promise<void> =>
    this.#command(() => call("take_hint", { id: this.id, revision: this.table.revision }));
  stop = (): Promise<void> => this.#command(() => call("stop", { id: this.id }));
  reveal = (seat: Seat): Promise<void> =>
    this.#command(() => call("reveal", { id: this.id, seat }));
  setCurtain = (curtain: boolean): Promise<void> =>
    this.#command(() => call("set_curtain", { id: this.id, curtain }));

  /** Lets bots play for as long as one is awaited and someone is watching. */
  async think(): Promise<void> {
    if (this.#isThinking) return;
    const isWanted = (): boolean => this.#isOnScreen && this.phase.kind === "bot";
    this.#isThinking = true;
    this.stalled = false;
    try {
      while (isWanted()) {
        await new Promise((resolve) => setTimeout(resolve, this.botDelayMs()));
        await queue;
        if (!isWanted()) break;
        const sent = this.#sent;
        const table = await call("think", { id: this.id });
        // Something else was sent meanwhile, so this answer may already be out of date.
        if (sent === this.#sent) this.#show(table);
        else await this.refresh();
      }
    } catch (error) {
      this.stalled = true;
      report(error);
    } finally {
      this.#isThinking = false;
    }
  }

  /** Follows the app's life until the result is called, which leaves the game. */
  watch(): () => void {
    const leave = (): void => {
      this.#isOnScreen = false;
      this.clock.stop();
      void this.pause();
    };
    const come = (): void => {
      this.#isOnScreen = true;
      void this.refresh();
    };
    const listeners = [
      on(document, "visibilitychange", () => (document.hidden ? leave() : come())),
      on(window, "suspend", leave),
      on(window, "pagehide", leave),
      // A terminal may have played on the same game meanwhile.
      on(window, "focus", come),
      on(window, "pointerdown", () => this.#isOnScreen || come()),
    ];
    this.#show(this.table);
    this.#learnCircumstances();
    return () => {
      listeners.forEach((remove) => remove());
      leave();
    };
  }

  #command(request: () => Promise<TableView>): Promise<void> {
    this.#flushDraft();
    return this.#send(request).catch(report);
  }

  async #send(request: () => Promise<TableView>): Promise<void> {
    this.#sent += 1;
    this.#show(await inOrder(request));
  }

  #show(table: TableView): void {
    if (table.viewer !== this.table.viewer) {
      this.#flushDraft();
      this.#draft = undefined;
    }
    if (this.phase.kind !== "over" && table.phase.kind === "over") {
      this.endedHere = true;
      this.#learnCircumstances();
    }
    // The view is new after each event, and only then: a clock's tick redraws nothing.
    const { viewer, revision, view: old } = this.table;
    const isSame = table.viewer === viewer && table.revision === revision;
    const kept = keepUnchanged(this.table, table);
    this.table = { ...kept, view: isSame ? old : { ...(kept.view as object) } };
    if (!this.#isOnScreen) return;
    this.clock.follow(table.clock);
    if (!this.stalled) void this.think();
  }

  #learnCircumstances(): void {
    const learning = inOrder(() => call("circumstances", { id: this.id }));
    learning.then((circumstances) => (this.circumstances = circumstances), report);
  }

  #flushDraft(): void {
    if (this.#draftTimer === undefined || !this.#draft) return;
    clearTimeout(this.#draftTimer);
    this.#draftTimer = undefined;
    const draft = { id: this.id, ...this.#draft };
    inOrder(() => call("save_draft", draft)).catch(report);
  }
}
