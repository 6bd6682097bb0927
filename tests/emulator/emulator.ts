/** A running emulator, driven through adb. Its screenshots and logcat go to target/emulator. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { _android as android, type AndroidDevice, type Page } from "playwright-core";
import { expect, vi } from "vitest";
import { identifier } from "../../src-tauri/tauri.conf.json";
import type { Device } from "./steps";

const REPORT = "target/emulator";
const PATIENCE = { timeout: 60_000, interval: 1000 };

export class Emulator implements Device {
  page!: Page;
  #shots = 0;

  private constructor(private readonly adb: AndroidDevice) {}

  static async connect() {
    const adb = (await android.devices()).find((it) => it.serial().startsWith("emulator-"));
    if (!adb) throw new Error("No emulator is running");
    mkdirSync(REPORT, { recursive: true });
    adb.setDefaultTimeout(PATIENCE.timeout);
    await adb.shell("logcat -G 16M; settings put system accelerometer_rotation 0");
    return new Emulator(adb);
  }

  async #shell(command: string) {
    return (await this.adb.shell(command)).toString();
  }

  async #relaunchAfter(command: string) {
    await this.#shell(`${command} ${identifier}`);
    const open = () => this.adb.webViews().filter((it) => it.pkg() === identifier).length;
    await expect.poll(open).toBe(0);
    await this.#shell(`am start -W -n ${identifier}/.MainActivity`);
    this.page = await (await this.adb.webView({ pkg: identifier })).page();
    this.page.setDefaultTimeout(PATIENCE.timeout);
  }

  /** Taps the last element of the system's screen whose attributes match. */
  #tapOutside(attributes: RegExp) {
    return vi.waitFor(async () => {
      const dump = "/data/local/tmp/screen.xml";
      const screen = await this.#shell(`rm -f ${dump}; uiautomator dump ${dump}; cat ${dump}`);
      writeFileSync(join(REPORT, "last-system-screen.xml"), screen);
      const node = screen
        .match(/<node [^>]*>/g)
        ?.findLast((it) => it.includes("documentsui") && attributes.test(it));
      const bounds = /bounds="\[(\d+),(\d+)\]\[(\d+),(\d+)\]"/.exec(node ?? "");
      if (!bounds) throw new Error(`Nothing in the picker matches ${attributes}`);
      const [left, top, right, bottom] = bounds.slice(1).map(Number);
      await this.#shell(`input tap ${(left + right) / 2} ${(top + bottom) / 2}`);
    }, PATIENCE);
  }

  async pressBack() {
    await this.#shell("input keyevent KEYCODE_BACK");
  }

  async rotate(way: "portrait" | "landscape") {
    await this.#shell(`settings put system user_rotation ${way === "landscape" ? 1 : 0}`);
  }

  async setTextScale(scale: number) {
    await this.#shell(`settings put system font_scale ${scale.toFixed(1)}`);
  }

  async setTheme(theme: "light" | "dark") {
    await this.#shell(`cmd uimode night ${theme === "dark" ? "yes" : "no"}`);
  }

  killAndRelaunch = () => this.#relaunchAfter("am force-stop");

  eraseAndRelaunch = () => this.#relaunchAfter("pm clear");

  async saveInPicker(open: () => Promise<void>) {
    await this.#shell("rm -f /sdcard/Download/mallette-*.json");
    await open();
    await this.#tapOutside(/ text="Save"/i);
  }

  async chooseInPicker(open: () => Promise<void>) {
    await open();
    await this.#tapOutside(/ content-desc="Show roots"/);
    await this.#tapOutside(/ text="Downloads" resource-id="android:id\/title"/);
    await this.#tapOutside(/ text="mallette-[\d-]+\.json"/);
  }

  async shot(name: string) {
    const number = String(++this.#shots).padStart(2, "0");
    await this.adb.screenshot({ path: join(REPORT, `${number}-${name}.png`) });
  }

  async close() {
    writeFileSync(join(REPORT, "logcat.txt"), await this.#shell("logcat -d"));
    await this.shot("end");
    await this.adb.close();
  }
}
