import type { FrontParts } from "../types";
import Gate from "./Gate.svelte";

export const front: FrontParts = { Gate };
