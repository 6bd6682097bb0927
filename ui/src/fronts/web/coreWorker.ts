/** The page's end of one worker. */
import { stored } from "./packs.svelte";
import { CORES } from "./packStore";
import type { Answer, Calls, Message, Question, Supplies } from "./worker/messages";

/** The worker ended before it answered. */
export class WorkerEnded extends Error {
  constructor(
    cause: string,
    /** It ended for want of that pack, and changed nothing. */
    readonly missingPack?: string,
  ) {
    super(cause);
  }
}

interface Waiting {
  resolve(answer: Answer<never>): void;
  reject(error: WorkerEnded): void;
  onprogress?: (percent: number) => void;
}

let module: Promise<WebAssembly.Module> | undefined;

function compiled(): Promise<WebAssembly.Module> {
  const headers = { "content-type": "application/wasm" };
  return (module ??= WebAssembly.compileStreaming(new Response(stored.get(CORES), { headers })));
}

export class CoreWorker {
  readonly #worker: Worker;
  readonly #waiting = new Map<number, Waiting>();
  readonly #packsSent = new Set([CORES]);
  #asked = 0;
  #ended?: WorkerEnded;
  onend?: (ended: WorkerEnded) => void;

  private constructor(name: string) {
    this.#worker = new Worker(new URL("./worker/main.ts", import.meta.url), {
      type: "module",
      /* @vite-ignore */ name,
    });
    this.#worker.onmessage = ({ data }: MessageEvent<Message>) => this.#hear(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.end(event.message ?? "the worker did not load");
    };
  }

  static async start(name: "keeper" | "searcher"): Promise<CoreWorker> {
    const worker = new CoreWorker(name);
    const life = `mallette:${name}:${crypto.randomUUID()}`;
    await worker.call("start", [await compiled(), life]);
    // A worker that the browser ends sends no event, but lets go of its lock.
    void navigator.locks.request(life, () => worker.end("the worker stopped"));
    return worker;
  }

  get hasEnded(): boolean {
    return this.#ended !== undefined;
  }

  call<Name extends keyof Calls>(
    name: Name,
    values: Parameters<Calls[Name]>,
    supplies: Supplies = {},
    onprogress?: (percent: number) => void,
  ): Promise<Answer<ReturnType<Calls[Name]>>> {
    if (this.#ended) return Promise.reject(this.#ended);
    const packs = [...stored].filter(([pack]) => !this.#packsSent.has(pack));
    packs.forEach(([pack]) => this.#packsSent.add(pack));
    const question: Question = {
      id: ++this.#asked,
      name,
      values,
      supplies: { ...supplies, packs },
    };
    this.#worker.postMessage(question);
    return new Promise((resolve, reject) =>
      this.#waiting.set(question.id, { resolve, reject, onprogress }),
    );
  }

  end(cause: string, missingPack?: string): void {
    if (this.#ended) return;
    const ended = (this.#ended = new WorkerEnded(cause, missingPack));
    this.#worker.terminate();
    this.onend?.(ended);
    this.#waiting.forEach((waiting) => waiting.reject(ended));
    this.#waiting.clear();
  }

  #hear(message: Message): void {
    const waiting = this.#waiting.get(message.id);
    if ("percent" in message) return waiting?.onprogress?.(message.percent);
    if ("crash" in message) return this.end(message.crash, message.missingPack);
    this.#waiting.delete(message.id);
    waiting?.resolve(message.answer as Answer<never>);
  }
}
