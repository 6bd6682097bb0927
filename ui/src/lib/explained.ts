/** An error whose message is already in the player's words. */
export class Explained extends Error {}
