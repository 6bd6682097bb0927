/** Workers that search, one search each. A search is cancelled by ending its worker. */
import { CoreWorker, WorkerEnded } from "./coreWorker";
import { waitFor } from "./packs.svelte";
import type { Found, Search } from "./worker/messages";

/** One is kept with its dictionaries loaded; more would only hold memory. */
let idle: CoreWorker | undefined;
const running = new Map<number, AbortController>();

async function take(): Promise<CoreWorker> {
  const worker = idle;
  idle = undefined;
  return worker && !worker.hasEnded ? worker : CoreWorker.start("searcher");
}

function giveBack(worker: CoreWorker): void {
  if (idle && !idle.hasEnded) worker.end("not needed");
  else idle = worker;
}

/** WebAssembly never gives memory back, so one game's tables would weigh on the next. */
export function releaseIdleSearcher(): void {
  idle?.end("not needed");
  idle = undefined;
}

export function cancelSearches(jobs: number[]): void {
  jobs.forEach((job) => running.get(job)?.abort());
}

async function run(
  keeper: CoreWorker,
  request: string,
  { job, work }: Search,
  signal: AbortSignal,
): Promise<Found> {
  const worker = await take();
  const cancel = (): void => worker.end("cancelled");
  const report = (percent: number): void =>
    void keeper.call("report", [job, percent]).catch(cancel);
  const lists: [number, Uint8Array][] = [];
  signal.addEventListener("abort", cancel);
  try {
    while (!signal.aborted) {
      const { value, missingList } = await worker.call(
        "search",
        [request, work],
        { lists },
        report,
      );
      if (missingList === undefined) return value;
      const { bytes, failure } = (await keeper.call("listBytes", [missingList])).value;
      if (!bytes) return { failure };
      lists.push([missingList, bytes]);
    }
    return {};
  } finally {
    signal.removeEventListener("abort", cancel);
    if (!worker.hasEnded) giveBack(worker);
  }
}

/** Neither a result nor a failure if it was cancelled. */
export async function search(keeper: CoreWorker, request: string, what: Search): Promise<Found> {
  const control = new AbortController();
  running.set(what.job, control);
  try {
    for (;;) {
      try {
        return await run(keeper, request, what, control.signal);
      } catch (error) {
        if (control.signal.aborted) return {};
        if (!(error instanceof WorkerEnded && error.missingPack)) throw error;
        await waitFor(error.missingPack);
      }
    }
  } finally {
    running.delete(what.job);
  }
}
