import { createContext } from "svelte";
import type { GameModule } from "$games/registry";

/** The module of the game whose screen this is. */
export const [useGame, provideGame] = createContext<GameModule>();
