// Needs a running emulator, from a userdebug image, with the APK installed.
import { _android as android, type AndroidDevice } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { identifier } from "../../src-tauri/tauri.conf.json";
import { expectToResume, playAMove } from "./steps";

async function launch(device: AndroidDevice) {
  await device.shell(`am start -W -n ${identifier}/.MainActivity`);
  const webView = await device.webView({ pkg: identifier });
  return webView.page();
}

test("on Android, a game resumes after the app is killed", async () => {
  const device = (await android.devices()).find((it) => it.serial().startsWith("emulator-"));
  if (!device) throw new Error("No emulator is running");
  onTestFinished(() => device.close());

  const board = await playAMove(await launch(device));
  await device.shell(`am force-stop ${identifier}`);
  await expect.poll(() => device.webViews().filter((it) => it.pkg() === identifier)).toEqual([]);
  await expectToResume(await launch(device), board);
}, 300_000);
