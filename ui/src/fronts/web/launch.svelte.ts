/** From a blank tab to running cores, in one tab at a time. */
import { RequestFailed } from "$lib/backend";
import { NotOpened, startKeeper, stopKeeper } from "./keeper";
import { findStored, obtain } from "./packs.svelte";
import { CORES } from "./packStore";

export type Lack = "address" | "webAssembly" | "storage";

type Stage =
  | { kind: "starting" | "running" | "elsewhere" }
  | { kind: "lacking"; lack: Lack }
  | { kind: "failed"; error: unknown };

const TAB_LOCK = "mallette:tab";
/** After a reload, the page before this one may still hold the lock. */
const RELOAD_MS = 700;
/** Lets the game's pause and its draft reach the keeper. */
const LEAVING_MS = 100;

export const launch = $state<{ stage: Stage }>({ stage: { kind: "starting" } });

function findLack(): Lack | undefined {
  if (!isSecureContext) return "address";
  if (typeof WebAssembly !== "object") return "webAssembly";
  return "locks" in navigator && "caches" in window ? undefined : "storage";
}

/** A private window has the function, and refuses the call. */
const hasFiles = async (): Promise<boolean> =>
  !!(await navigator.storage?.getDirectory?.().catch(() => undefined));

async function yieldToOtherTab(): Promise<void> {
  launch.stage = { kind: "elsewhere" };
  await new Promise((resolve) => setTimeout(resolve, LEAVING_MS));
  await stopKeeper();
}

function holdTab(options: LockOptions): Promise<boolean> {
  return new Promise((resolve) => {
    let isHeld = false;
    const forever = (): Promise<never> => new Promise(() => resolve((isHeld = true)));
    navigator.locks
      .request(TAB_LOCK, options, forever)
      .catch(() => (isHeld ? yieldToOtherTab() : resolve(false)));
  });
}

async function reach(isTakingOver: boolean): Promise<Stage> {
  const lack = findLack();
  if (lack) return { kind: "lacking", lack };
  const options = isTakingOver ? { steal: true } : { signal: AbortSignal.timeout(RELOAD_MS) };
  const finding = findStored();
  const [isHeld, canSave] = await Promise.all([
    holdTab(options),
    hasFiles(),
    finding.catch(() => undefined),
  ]);
  if (!canSave) return { kind: "lacking", lack: "storage" };
  await finding;
  if (!isHeld) return { kind: "elsewhere" };
  await obtain(CORES);
  if (launch.stage.kind === "starting") await startKeeper();
  return launch.stage.kind === "starting" ? { kind: "running" } : launch.stage;
}

export async function start(isTakingOver = false): Promise<void> {
  launch.stage = { kind: "starting" };
  launch.stage = await reach(isTakingOver).catch((error: unknown) => ({
    kind: "failed",
    error: error instanceof NotOpened ? new RequestFailed(error.failure) : error,
  }));
}
