/** An import or a save under way: how far it has come, and the way to stop it. */
import { mount, unmount } from "svelte";
import ProgressSheet from "$parts/ProgressSheet.svelte";
import { stayAwake } from "./awake";
import { call } from "./backend";
import { newJobId } from "./jobs";

const POLL_MS = 120;
/** A job that ends sooner shows no sheet, which would only flash. */
const QUIET_MS = 300;

export class FileJob {
  /** From 0 to 1. */
  share = $state(0);
  readonly #job = newJobId();
  #isRunning = false;

  /** `send` makes the request, with the id that it is given as its `job`. */
  async run<T>(send: (job: number) => Promise<T>): Promise<T> {
    this.#isRunning = true;
    const letSleep = stayAwake("countdown");
    const poll = setInterval(async () => {
      const percent = await call("job_progress", { job: this.#job });
      this.share = Math.max(this.share, (percent ?? 0) / 100);
    }, POLL_MS);
    try {
      return await send(this.#job);
    } finally {
      this.#isRunning = false;
      clearInterval(poll);
      letSleep();
    }
  }

  cancel(): void {
    if (this.#isRunning) void call("cancel_job", { job: this.#job });
  }
}

/** Runs a job under a sheet with its progress. Closing the sheet cancels it. */
export async function runFileJob<T>(title: string, send: (job: number) => Promise<T>): Promise<T> {
  const job = new FileJob();
  let sheet: ReturnType<typeof mount> | undefined;
  const close = (): void => {
    if (sheet) void unmount(sheet);
    sheet = undefined;
    job.cancel();
  };
  const props = { title, job, oncancel: close };
  const timer = setTimeout(
    () => (sheet = mount(ProgressSheet, { target: document.body, props })),
    QUIET_MS,
  );
  try {
    return await job.run(send);
  } finally {
    clearTimeout(timer);
    close();
  }
}
