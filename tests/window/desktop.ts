/** The real `mallette` binary in its real window, and `mallette-cli`, in a new home folder. */
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { CLI } from "../phone/harness/api";
import { Driver, PATIENCE } from "./webdriver";

/** Set `MALLETTE_CLI` to test an installed pair. */
const APP = join(dirname(CLI), "mallette");

export class Desktop {
  readonly home = mkdtempSync(join(tmpdir(), "mallette-home-"));
  readonly dataDir = join(this.home, ".local/share/mallette");
  readonly preferences = join(this.home, ".local/share/org.mallette.games/preferences.json");
  readonly #env = {
    HOME: this.home,
    PATH: process.env.PATH,
    DISPLAY: process.env.DISPLAY,
    XAUTHORITY: process.env.XAUTHORITY,
    NO_AT_BRIDGE: "1",
    // Xvfb has no graphics card, and imitating one takes all the processor.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };
  #driver: Driver | undefined;

  constructor() {
    if (!process.env.DISPLAY) throw new Error("These tests need a display: run `make test-window`");
    mkdirSync(dirname(this.preferences), { recursive: true });
    writeFileSync(this.preferences, JSON.stringify({ language: "fr" }));
    onTestFinished(async () => {
      await this.#driver?.kill();
      rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
    });
  }

  get driver() {
    return this.#driver!;
  }

  /** Starts the app, after killing it with no warning if it was running. */
  async launch() {
    await this.#driver?.kill();
    this.#driver = await Driver.launch(APP, this.home, this.#env);
    await this.sees("Mallette");
  }

  terminal(command: string, input = "") {
    const options = {
      input,
      cwd: this.home,
      env: this.#env,
      encoding: "utf8",
      stdio: "pipe",
    } as const;
    return execFileSync(CLI, ["--lang", "fr", ...command.split(" ")], options);
  }

  text(): Promise<string> {
    return this.driver.run("return document.body.innerText.replace(/\\s+/g, ' ')");
  }

  /** Waits until that text is on the screen. */
  sees(wanted: string | RegExp) {
    return vi.waitFor(async () => {
      const text = await this.text();
      if (!text.match(wanted)) throw new Error(`No "${wanted}" in: ${text}`);
    }, PATIENCE);
  }

  /** Clicks what an XPath finds, once it is there and nothing covers it. */
  clickOn(xpath: string) {
    const click = async () =>
      this.driver.send("POST", `${await this.driver.find(xpath)}/click`, {});
    return vi.waitFor(click, PATIENCE);
  }

  /** Clicks the button or the choice that bears that text, once it is enabled. */
  click(name: string) {
    const named = `contains(., "${name}") or @aria-label="${name}"`;
    return this.clickOn(
      `//*[self::button or self::label][${named}][not(@disabled or @aria-disabled)]`,
    );
  }

  /** What a screen reader would call each element that a CSS selector finds. */
  labels(selector: string): Promise<string[]> {
    const script = "return [...document.querySelectorAll(arguments[0])].map((it) => it.ariaLabel)";
    return this.driver.run(script, selector);
  }
}
