import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .concat(chromium.executablePath())
    .find(existsSync);
  const path = process.env.MALLETTE_CHROMIUM ?? found;
  if (!path) throw new Error("Install Chromium, or give its path in MALLETTE_CHROMIUM");
  return path;
}

/** Android's WebView is Chromium, so this is the nearest thing to the phone. */
export const launchChromium = () => chromium.launch(launchOptions());

export const launchOptions = () => ({
  executablePath: findChromium(),
  args: ["--disable-gpu", "--disable-quic"],
});
