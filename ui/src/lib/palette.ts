/** As many as there are `--player-N` colours in the styles. */
const COLOURS = 8;

/** The colour that the store gives to a new player, after that many others. */
export const nextColour = (others: number): number => others % COLOURS;
