import type { Requests } from "$generated/scrabble";
import { caller } from "$lib/backend";

export const callScrabble = caller<Requests>();
