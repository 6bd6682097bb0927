/** A worker: the keeper of the database once it is opened, else a searcher. */
import { initSync, Keeper, Searcher } from "$cores";
import { Host } from "./host";
import type { Calls, Message, Question } from "./messages";

const host = new Host();
Object.assign(globalThis, { malletteHost: host });

let keeper: Keeper | undefined;
let searcher: Searcher | undefined;

function opened(): Keeper {
  if (!keeper) throw new Error("the database is not open");
  return keeper;
}

/** Rust throws its failures as JSON text. Anything else has left the module unusable. */
function failureIn(thrown: unknown): string {
  if (typeof thrown !== "string") throw thrown;
  return thrown;
}

function orFailure<T>(work: () => T): T | { failure: string } {
  try {
    return work();
  } catch (thrown) {
    return { failure: failureIn(thrown) };
  }
}

type Answering = {
  [Name in keyof Calls]: (
    ...values: Parameters<Calls[Name]>
  ) => ReturnType<Calls[Name]> | Promise<ReturnType<Calls[Name]>>;
};

const calls: Answering = {
  async start(module, life) {
    initSync({ module });
    await new Promise((held) => navigator.locks.request(life, () => new Promise(() => held(true))));
  },
  open: () => Keeper.open().then((made) => void (keeper = made), failureIn),
  begin: (request) => JSON.parse(opened().begin(request)),
  report: (job, percent) => opened().report(job, percent),
  finish: (job, { found, failure }) => JSON.parse(opened().finish(job, found, failure)),
  listBytes: (row) => orFailure(() => ({ bytes: opened().listBytes(row) })),
  suspend: () => opened().suspend(),
  search: (request, work) =>
    orFailure(() => ({ found: (searcher ??= new Searcher()).run(request, work) })),
};

const post = (message: Message): void => postMessage(message);

addEventListener("message", async ({ data }: MessageEvent<Question>) => {
  const { id, name, values, supplies } = data;
  host.startCall(supplies, (percent) => post({ id, percent }));
  try {
    const value: unknown = await Reflect.apply(calls[name], undefined, values);
    post({ id, answer: { value, cancelled: [...(keeper?.cancelled() ?? [])], ...host.traces } });
  } catch (error) {
    post({ id, crash: host.traces.panic ?? String(error), missingPack: host.traces.missingPack });
    // The calls that wait behind this one must not run on a broken module.
    close();
  }
});
