/** The real cores, behind `mallette-cli api`. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { createInterface } from "node:readline";

export const ROOT = resolve(import.meta.dirname, "../../..");
export const CLI =
  process.env.MALLETTE_CLI ??
  resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/mallette-cli");

export class Api {
  #process;
  #waiting = new Map();
  #tags = 0;

  /** `files` is the only folder in which a request may read or write a file. */
  constructor(dataDir: string, files = dataDir) {
    this.#process = spawn(CLI, ["--data-dir", dataDir, "api", "--files", files], {
      stdio: ["pipe", "pipe", "inherit"],
    });
    this.#process.stdin.on("error", () => undefined);
    createInterface(this.#process.stdout).on("line", (line) => {
      // A kill can cut a reply short, and no page is left to hear it.
      if (this.#process.killed) return;
      const { tag, ...reply } = JSON.parse(line);
      this.#waiting.get(tag)?.(reply);
      this.#waiting.delete(tag);
    });
  }

  get pid() {
    return this.#process.pid!;
  }

  get isBusy() {
    return this.#waiting.size > 0;
  }

  /** Gives `{ ok }` or `{ error }`. Tagged, so that a thinking bot holds nothing up. */
  send(request: object): Promise<ReturnType<typeof JSON.parse>> {
    const tag = ++this.#tags;
    this.#process.stdin.write(`${JSON.stringify({ ...request, tag })}\n`);
    return new Promise((answer) => this.#waiting.set(tag, answer));
  }

  async kill() {
    if (this.#process.exitCode !== null || this.#process.signalCode !== null) return;
    this.#process.kill("SIGKILL");
    await once(this.#process, "exit");
  }
}
