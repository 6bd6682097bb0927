/** An id to send as a request's `job`, by which it is followed and cancelled. */
export const newJobId = (): number => Math.floor(Math.random() * 2 ** 31);
