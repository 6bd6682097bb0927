import type { Types } from "$generated/sudoku";
import { preference } from "$lib/preferences.svelte";
import type { Setup } from "$lib/setup.svelte";
import { EMPTY_GRID } from "./geometry";

/** The set-up screen that the player left in order to enter a grid: it deals the game. */
export const entry: { setup?: Setup<Types> } = {};

/** Kept between launches, so that a grid half copied is not lost. */
export const enteredGrid = preference<string>("sudoku_entered", EMPTY_GRID);
