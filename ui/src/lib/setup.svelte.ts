import type { Choices, Occupant, Player } from "$generated/api";
import type { GameTypes } from "$games/registry";
import { call, failureOf } from "./backend";
import { SvelteSet } from "svelte/reactivity";
import { dismiss, notify, report } from "./notices.svelte";
import { enter } from "./session.svelte";

/** The games whose set-up was left on "S’entraîner", so that Back from a drill returns there. */
const inTraining = new SvelteSet<string>();

/** The choices of a set-up screen, which start as those of the last game. */
export class Setup<T extends GameTypes = GameTypes> {
  seats: Occupant[];
  options: T["options"];
  curtain: boolean;
  readonly isFirstGame: boolean;
  #isStarting = false;

  constructor(
    readonly game: string,
    last: Choices,
    firstSeats: Occupant[],
    readonly players: Player[],
    private readonly wordRefusal: (refusal: T["refusal"]) => string,
  ) {
    this.isFirstGame = last.seats.length === 0;
    this.seats = $state(this.isFirstGame ? firstSeats : last.seats);
    this.options = $state(last.options);
    this.curtain = $state(last.curtain);
  }

  get isTraining(): boolean {
    return inTraining.has(this.game);
  }

  set isTraining(isOn: boolean) {
    if (isOn) inTraining.add(this.game);
    else inTraining.delete(this.game);
  }

  get people(): number {
    return this.seats.filter((seat) => "name" in seat).length;
  }

  /** Deals and shows the game; `options` replace those of the screen for this game. */
  async start(options: T["options"] = this.options): Promise<void> {
    if (this.#isStarting) return;
    this.#isStarting = true;
    // The refusal of an earlier try would otherwise cover the new board.
    dismiss();
    try {
      const { game, seats, curtain } = this;
      enter(await call("new_game", $state.snapshot({ game, seats, curtain, options })));
    } catch (error) {
      const failure = failureOf(error);
      if (failure?.kind === "refused") notify(this.wordRefusal(failure.refusal), { isError: true });
      else report(error);
      this.#isStarting = false;
    }
  }
}
