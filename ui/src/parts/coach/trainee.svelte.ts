/** Who trains on this device: the one who last did, or else whoever played last. */
import type { Player } from "$generated/api";
import { call } from "$lib/backend";
import { Live } from "$lib/live.svelte";
import { preference } from "$lib/preferences.svelte";
import { texts } from "../table/texts";

const lastTrainee = preference<number>("trainee", 0);

export class Trainee {
  readonly #players = new Live(() => call("players", {}));

  /** Undefined until they are known. */
  get players(): Player[] | undefined {
    return this.#players.answer;
  }

  get player(): Player | undefined {
    return this.players?.find(({ id }) => id === lastTrainee.value) ?? this.players?.[0];
  }

  choose(id: number): void {
    lastTrainee.value = id;
  }

  /** The first person to train before any game gets the profile that a game would give them. */
  async ensure(): Promise<Player> {
    const player = this.player ?? (await call("save_player", { name: texts.player(1) }));
    this.#players.refresh();
    return player;
  }
}
