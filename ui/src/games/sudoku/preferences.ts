import { preference } from "$lib/preferences.svelte";

export const digitFirst = preference<boolean>("sudoku_digit_first", false);
export const confirmsDigits = preference<boolean>("sudoku_confirm", false);
export const showsTime = preference<boolean>("sudoku_timer", true);
