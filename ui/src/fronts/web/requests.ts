/** Carries a request through the workers: the keeper prepares, a searcher searches, the keeper commits. */
import type { Reply, Request } from "../types";
import { WorkerEnded, type CoreWorker } from "./coreWorker";
import { attachmentAt, keepWritten } from "./files";
import { keeper, NotOpened } from "./keeper";
import { waitFor } from "./packs.svelte";
import { cancelSearches, search } from "./searchers";
import type { Answer, Calls, Found, Search } from "./worker/messages";

/** Jobs that occupy the keeper itself, as an import does. The page answers for them meanwhile. */
const inKeeper = new Map<number | undefined, { percent: number; permit: string }>();

function answerForKeeper({ request, job }: Request): Reply | undefined {
  const state = inKeeper.get(job);
  if (state && request === "job_progress") return { ok: state.percent };
  // The keeper hears of it too, in case the job is a search that it has only prepared.
  if (state && request === "cancel_job") URL.revokeObjectURL(state.permit);
  return undefined;
}

async function begin(
  worker: CoreWorker,
  request: Request,
): Promise<Answer<ReturnType<Calls["begin"]>>> {
  const text = JSON.stringify(request);
  const attachment = attachmentAt(request.address);
  if (request.job === undefined || ["job_progress", "cancel_job"].includes(request.request))
    return worker.call("begin", [text], { attachment });
  const state = { percent: 0, permit: URL.createObjectURL(new Blob()) };
  inKeeper.set(request.job, state);
  try {
    const supplies = { attachment, permit: state.permit };
    return await worker.call("begin", [text], supplies, (percent) => (state.percent = percent));
  } finally {
    inKeeper.delete(request.job);
    URL.revokeObjectURL(state.permit);
  }
}

async function searchAndCommit(worker: CoreWorker, name: string, what: Search): Promise<Reply> {
  let result: Found;
  try {
    result = await search(worker, name, what);
  } catch (error) {
    const failure = JSON.stringify({ kind: "internal", detail: String(error) });
    await worker.call("finish", [what.job, { failure }]);
    throw error;
  }
  const { value, cancelled } = await worker.call("finish", [what.job, result]);
  cancelSearches(cancelled);
  return value;
}

async function carry(request: Request): Promise<Reply | { missingPack: string }> {
  try {
    const worker = await keeper();
    const { value, cancelled, written, missingPack } = await begin(worker, request);
    cancelSearches(cancelled);
    if (written) keepWritten(written);
    if ("search" in value) return await searchAndCommit(worker, request.request, value.search);
    return missingPack && "error" in value.reply ? { missingPack } : value.reply;
  } catch (error) {
    if (error instanceof NotOpened) return { error: error.failure };
    if (!(error instanceof WorkerEnded)) throw error;
    const { missingPack, message } = error;
    return missingPack ? { missingPack } : { error: { kind: "internal", detail: message } };
  }
}

/** A request that lacks a dictionary has changed nothing, and is sent again once that is stored. */
export async function send(request: Request): Promise<Reply> {
  for (;;) {
    const reply = answerForKeeper(request) ?? (await carry(request));
    if (!("missingPack" in reply)) return reply;
    await waitFor(reply.missingPack);
  }
}
