/** The built UI in a touch viewport, on the real cores and a real SQLite file. */
import axe from "axe-core";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, BrowserContext, CDPSession, Locator, Page } from "playwright-core";
import shell from "../../../src-tauri/tauri.conf.json";
import { Api, ROOT } from "./api";
import { openChannel } from "./channel";
import { Plugins } from "./plugins";

/** Where Android serves the app from. Nothing listens there: each request is answered from disk. */
const ORIGIN = "http://tauri.localhost";

export const SIZES = {
  small: { width: 320, height: 568 },
  usual: { width: 360, height: 740 },
  landscape: { width: 740, height: 360 },
  tablet: { width: 820, height: 1180 },
  desktop: { width: 1200, height: 800 },
};

export interface PhoneOptions {
  size?: keyof typeof SIZES;
  theme?: "light" | "dark";
  language?: "fr" | "en";
  preferences?: Record<string, unknown>;
  /** Device pixels for each CSS pixel. */
  scale?: number;
  /** The system's text size: 2 is 200%. */
  textScale?: number;
  /** Animations are off unless asked for. */
  motion?: boolean;
}

export interface Point {
  x: number;
  y: number;
}

export class Phone {
  page!: Page;
  cdp!: CDPSession;
  api: Api;
  readonly dataDir = mkdtempSync(join(tmpdir(), "mallette-"));
  readonly plugins: Plugins;
  /** Each request of the page and what Rust answered. */
  readonly traffic: { request: Record<string, unknown>; reply: unknown }[] = [];
  /** Exceptions in the page, breaches of its security policy, and requests for anything outside the app. */
  readonly faults: string[] = [];
  #context!: BrowserContext;
  #textScale?: number;

  private constructor(options: PhoneOptions) {
    this.#textScale = options.textScale;
    this.api = new Api(this.dataDir);
    this.plugins = new Plugins({ ...options.preferences });
  }

  /** The page is blank until `open`. */
  static async start(browser: Browser, options: PhoneOptions = {}) {
    const phone = new Phone(options);
    const isTouch = options.size !== "desktop";
    phone.#context = await browser.newContext({
      viewport: SIZES[options.size ?? "usual"],
      deviceScaleFactor: options.scale ?? 1,
      hasTouch: isTouch,
      isMobile: isTouch,
      locale: options.language === "en" ? "en-GB" : "fr-FR",
      colorScheme: options.theme ?? "light",
      reducedMotion: options.motion ? "no-preference" : "reduce",
    });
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
    this.page = await this.#context.newPage();
    this.page.setDefaultTimeout(20_000);
    this.page.on("pageerror", (error) => this.faults.push(error.stack ?? error.message));
    this.page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) this.faults.push(message.text());
    });
    this.cdp = await this.#context.newCDPSession(this.page);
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
    await this.page.goto(`${ORIGIN}/${path && `#/${path}`}`);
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
    this.api = new Api(this.dataDir);
    await this.#newPage();
    await this.open();
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name });
  }

  /** Taps the button of that name, in the top sheet if one is open. */
  async tap(name: string | RegExp) {
    const sheets = this.page.locator("dialog[open]");
    const scope = (await sheets.count()) > 0 ? sheets.last() : this.page;
    const button = scope.getByRole("button", { name }).first();
    await (this.page.viewportSize()!.width === SIZES.desktop.width ? button.click() : button.tap());
  }

  /** Waits until that text is on the screen. */
  async sees(text: string | RegExp) {
    await this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  async centre(target: Locator): Promise<Point> {
    const box = (await target.boundingBox())!;
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** One raw touch event; the points are the fingers that are down after it. */
  async touch(type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel", ...points: Point[]) {
    await this.cdp.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  }

  /** A finger drag; `lift: false` leaves the finger down. */
  async drag(from: Point, to: Point, { steps = 6, lift = true } = {}) {
    await this.touch("touchStart", from);
    for (let step = 1; step <= steps; step++) {
      const along = (axis: "x" | "y") => from[axis] + ((to[axis] - from[axis]) * step) / steps;
      await this.touch("touchMove", { x: along("x"), y: along("y") });
    }
    if (lift) await this.touch("touchEnd");
  }

  /** Sends the app to the background, or brings it back. */
  async setHidden(hidden: boolean) {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  /** Whether a game screen has had to scroll. */
  scrolls() {
    return this.page
      .locator("main")
      .evaluate(
        (main) =>
          main.scrollHeight > main.clientHeight + 1 || main.scrollWidth > main.clientWidth + 1,
      );
  }

  /** What axe finds serious or critical on this screen. */
  async accessFaults(): Promise<string[]> {
    await this.page.evaluate(axe.source);
    const { violations }: axe.AxeResults = await this.page.evaluate(
      `axe.run({ resultTypes: ["violations"] })`,
    );
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) =>
        nodes.slice(0, 3).map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`),
      );
  }

  async shot(path: string) {
    await this.page.evaluate(() => document.fonts.ready);
    await this.page.screenshot({ path });
  }

  async close() {
    await this.#context.close();
    await this.api.kill();
    rmSync(this.dataDir, { recursive: true, force: true });
  }
}
