/** The one worker that holds the database. It is started again whenever it ends. */
import type { Failure } from "$generated/api";
import { CoreWorker } from "./coreWorker";

/** The worker before this one, here or in another tab, lets go of the files a moment late. */
const BUSY_TRIES = 40;
const BUSY_WAIT_MS = 200;

export class NotOpened extends Error {
  constructor(readonly failure: Failure) {
    super(failure.kind);
  }
}

let current: Promise<CoreWorker> | undefined;
let isAllowed = false;

async function open(): Promise<CoreWorker> {
  for (let tries = 1; ; tries++) {
    const worker = await CoreWorker.start("keeper");
    const { value } = await worker.call("open", []);
    if (value === undefined) return Object.assign(worker, { onend: restart });
    worker.end("the database did not open");
    const failure = JSON.parse(value) as Failure;
    const isBusy = failure.kind === "storage" && failure.cause === "busy";
    if (!isBusy || tries === BUSY_TRIES) throw new NotOpened(failure);
    await new Promise((resolve) => setTimeout(resolve, BUSY_WAIT_MS));
  }
}

/** As after a kill, the game on the screen is shown again as it was saved. */
function restart(): void {
  current = undefined;
  if (isAllowed) ["suspend", "focus"].forEach((name) => dispatchEvent(new Event(name)));
}

export function keeper(): Promise<CoreWorker> {
  if (!isAllowed) return Promise.reject(new NotOpened({ kind: "cancelled" }));
  return (current ??= open().catch((error: unknown) => {
    current = undefined;
    throw error;
  }));
}

export async function startKeeper(): Promise<void> {
  isAllowed = true;
  await keeper();
}

/** Stops the clocks and frees the database for another tab. */
export async function stopKeeper(): Promise<void> {
  isAllowed = false;
  const worker = await current?.catch(() => undefined);
  await worker?.call("suspend", []).catch(() => undefined);
  worker?.end("another tab took over");
}
