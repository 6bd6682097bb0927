// Needs a running emulator, from a userdebug image, with the APK installed. It erases the app's data.
import { onTestFinished, test } from "vitest";
import { Emulator } from "./emulator";
import { firstRun } from "./steps";

test("on Android, a game outlives Back, a rotation, large text, a kill and a new install", async () => {
  const emulator = await Emulator.connect();
  onTestFinished(() => emulator.close());
  await emulator.eraseAndRelaunch();
  await firstRun(emulator);
}, 900_000);
