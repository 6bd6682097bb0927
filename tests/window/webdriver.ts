/** As much of the WebDriver protocol as these tests need, spoken to WebKitWebDriver. */
import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { vi } from "vitest";

export const KEYS = { enter: "\uE007", shift: "\uE008" };
export const PATIENCE = { timeout: 60_000, interval: 100 };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await new Promise((closed) => server.close(closed));
  return port;
}

export class Driver {
  #session = "";

  private constructor(
    private readonly process: ChildProcess,
    readonly address: string,
  ) {}

  /** Starts a driver, which starts the program. */
  static async launch(binary: string, cwd: string, env: NodeJS.ProcessEnv) {
    const port = await freePort();
    const process = spawn("WebKitWebDriver", [`--port=${port}`], {
      cwd,
      env: { ...env, TAURI_WEBVIEW_AUTOMATION: "true" },
      stdio: "ignore",
      detached: true,
    });
    await once(process, "spawn");
    const driver = new Driver(process, `http://127.0.0.1:${port}`);
    try {
      await vi.waitFor(() => driver.send("GET", "/status"), PATIENCE);
      const alwaysMatch = { "webkitgtk:browserOptions": { binary, args: [] } };
      const session = await driver.send("POST", "/session", { capabilities: { alwaysMatch } });
      driver.#session = `/session/${session.sessionId}`;
      return driver;
    } catch (error) {
      await driver.kill();
      throw error;
    }
  }

  async send(method: "GET" | "POST", path: string, body?: object) {
    const url = this.address + this.#session + path;
    const response = await fetch(url, { method, body: body && JSON.stringify(body) });
    const { value } = JSON.parse(await response.text());
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  /** Runs the body of a function in the page, and awaits what it returns. */
  run(script: string, ...args: unknown[]) {
    return this.send("POST", "/execute/sync", { script, args });
  }

  /** The path of the first element that an XPath finds. */
  async find(xpath: string) {
    const found = await this.send("POST", "/element", { using: "xpath", value: xpath }).catch(
      async () => {
        throw new Error(`No ${xpath} in: ${await this.run("return document.body.innerText")}`);
      },
    );
    return `/element/${Object.values(found)[0]}`;
  }

  /** Presses keys one after the other; those of one array are held together. */
  async press(...chords: (string | string[])[]) {
    const actions = chords
      .map((chord) => [chord].flat())
      .flatMap((keys) => [
        ...keys.map((value) => ({ type: "keyDown", value })),
        ...keys.toReversed().map((value) => ({ type: "keyUp", value })),
      ]);
    await this.send("POST", "/actions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  get isProgramRunning() {
    const threads = `/proc/${this.process.pid}/task`;
    return readdirSync(threads).some((id) => readFileSync(`${threads}/${id}/children`, "utf8"));
  }

  /** `kill -9` for the driver, the program and its helpers, which share a process group. */
  async kill() {
    if (this.process.exitCode !== null || this.process.signalCode !== null) return;
    process.kill(-this.process.pid!, "SIGKILL");
    await once(this.process, "exit");
  }
}
