/** The built UI in a touch viewport, on the real cores and a real SQLite file. */

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, BrowserContext } from "playwright-core";
import shell from "../../../src-tauri/tauri.conf.json";
import { Api, ROOT } from "./api";
import { openChannel } from "./channel";
import { Plugins } from "./plugins";
import { contextOptions, Screen, type ScreenOptions } from "./screen";

/** Where Android serves the app from. Nothing listens there: each request is answered from disk. */
const ORIGIN = "http://tauri.localhost";

export interface PhoneOptions extends ScreenOptions {
  preferences?: Record<string, unknown>;
}

export class Phone extends Screen {
  api: Api;
  readonly dataDir = mkdtempSync(join(tmpdir(), "mallette-"));
  readonly plugins: Plugins;
  /** Each request of the page and what Rust answered. */
  readonly traffic: { request: Record<string, unknown>; reply: unknown }[] = [];

  #context!: BrowserContext;
  #textScale?: number;
  #loads = 0;

  private constructor(options: PhoneOptions) {
    super();
    this.#textScale = options.textScale;
    this.plugins = new Plugins({ ...options.preferences });
    this.api = new Api(this.dataDir, this.plugins.folder);
  }

  /** The page is blank until `open`. */
  static async start(browser: Browser, options: PhoneOptions = {}) {
    const phone = new Phone(options);
    phone.#context = await browser.newContext(contextOptions(options));
    await phone.#connect();
    await phone.#newPage();
    return phone;
  }

  async #connect() {
    await this.#context.route("**/*", (route) => {
      const { origin, pathname, href } = new URL(route.request().url());
      if (origin !== ORIGIN) {
        this.faults.push(`request for ${href}`);
        return route.abort();
      }
      const path = join(ROOT, "ui/dist", pathname === "/" ? "index.html" : pathname);
      return route
        .fulfill({ path, headers: { "content-security-policy": shell.app.security.csp } })
        .catch(() => route.fulfill({ status: 404 }).catch(() => undefined));
    });
  }

  async #answer(command: string, args: ReturnType<typeof JSON.parse>) {
    if (command !== "request") return this.plugins.answer(command, args);
    const reply = await this.api.send(args.request);
    this.traffic.push({ request: args.request, reply });
    return reply;
  }

  async #newPage() {
    await this.use(await this.#context.newPage());
    await openChannel(this.page, this.cdp, (command, args) => this.#answer(command, args));
    if (this.#textScale)
      await this.cdp.send("Page.setFontSizes", { fontSizes: { standard: 16 * this.#textScale } });
  }

  /** Loads the app, at home or at a path such as `play/1`. */
  async open(path = "") {
    if (this.page.url() !== "about:blank") {
      const old = this.page;
      await this.#newPage();
      await old.close();
    }
    await this.#load("", path);
  }

  /** Like `open` and quicker, but in the same page, so that Back leads to what it showed before. */
  async loadAgain(path: string) {
    // An address that differed only after the `#` would load nothing.
    await this.#load(`?${++this.#loads}`, path);
  }

  async #load(query: string, path: string) {
    await this.page.goto(`${ORIGIN}/${query}${path && `#/${path}`}`);
    await this.page.getByRole("heading", { level: 1 }).waitFor();
  }

  /** A request straight to Rust, to prepare or check a game. It throws on a failure. */
  async call(request: string, args: object = {}) {
    const reply = await this.api.send({ ...args, request });
    if ("error" in reply) throw new Error(`${request}: ${JSON.stringify(reply.error)}`);
    return reply.ok;
  }

  /** Deals a game and opens it. A seat is a name, or a bot's level. */
  async play(game: string, seats: (string | number)[], rest: object = {}) {
    const occupants = seats.map((seat) =>
      typeof seat === "string" ? { name: seat } : { bot: seat },
    );
    const table = await this.call("new_game", { game, seats: occupants, ...rest });
    await this.open(`play/${table.id}`);
    return table;
  }

  /** Kills the app with no warning, and launches it again on the same data. */
  async killAndRelaunch() {
    await this.api.kill();
    await this.page.close();
    this.api = new Api(this.dataDir, this.plugins.folder);
    await this.#newPage();
    await this.open();
  }

  async close() {
    await this.#context.close();
    await this.api.kill();
    for (const folder of [this.dataDir, this.plugins.folder])
      rmSync(folder, { recursive: true, force: true });
  }
}
