/** A page on a touch screen, handled as a player would, whichever front is under it. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type axe from "axe-core";
import type { CDPSession, Locator, Page } from "playwright-core";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export const SIZES = {
  small: { width: 320, height: 568 },
  usual: { width: 360, height: 740 },
  landscape: { width: 740, height: 360 },
  tablet: { width: 820, height: 1180 },
  desktop: { width: 1200, height: 800 },
};

export interface ScreenOptions {
  size?: keyof typeof SIZES;
  theme?: "light" | "dark";
  language?: "fr" | "en";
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

export function contextOptions(options: ScreenOptions) {
  const isTouch = options.size !== "desktop";
  return {
    viewport: SIZES[options.size ?? "usual"],
    deviceScaleFactor: options.scale ?? 1,
    hasTouch: isTouch,
    isMobile: isTouch,
    locale: options.language === "en" ? "en-GB" : "fr-FR",
    colorScheme: options.theme ?? "light",
    reducedMotion: options.motion ? "no-preference" : "reduce",
  } as const;
}

export class Screen {
  page!: Page;
  cdp!: CDPSession;
  /** Exceptions in the page, breaches of its security policy, and requests for anything outside the app. */
  readonly faults: string[] = [];

  /** Makes that page the one that is handled. */
  async use(page: Page) {
    this.page = page;
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => this.faults.push(error.stack ?? error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) this.faults.push(message.text());
    });
    this.cdp = await page.context().newCDPSession(page);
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

  /** Taps one of a few values that stand side by side. */
  async choose(name: string | RegExp) {
    await this.page.getByRole("radio", { name }).tap();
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
    if (!(await this.page.evaluate(`"axe" in window`)))
      await this.cdp.send("Runtime.evaluate", { expression: AXE });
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
}
