import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const WHOLE = ["chromium", "chromium-browser", "google-chrome"];
/** The engine without a browser around it, as in a WebView. It takes a third less time. */
const ENGINE = "chromium-headless-shell";

export interface BrowserOptions {
  /** Only a whole browser judges whether a site can be installed. */
  wholeBrowser?: boolean;
}

function findChromium(names: string[]) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .concat(chromium.executablePath())
    .find(existsSync);
  const path = process.env.MALLETTE_CHROMIUM ?? found;
  if (!path) throw new Error("Install Chromium, or give its path in MALLETTE_CHROMIUM");
  return path;
}

/** Android's WebView is Chromium, so this is the nearest thing to the phone. */
export const launchChromium = () => chromium.launch(launchOptions());

export const launchOptions = ({ wholeBrowser }: BrowserOptions = {}) => ({
  executablePath: findChromium(wholeBrowser ? WHOLE : [ENGINE, ...WHOLE]),
  args: ["--disable-gpu", "--disable-quic"],
});
