import type { Requests } from "$generated/chess";
import { caller } from "$lib/backend";

export const callChess = caller<Requests>();
