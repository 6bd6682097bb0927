import { expect, test } from "vitest";
import { firstRun, type Device } from "../../emulator/steps";
import { newPhone, SIZES } from "../harness";
import { pressBack } from "./table";

test("the emulator's steps hold in Chromium", async () => {
  let phone = await newPhone({ language: "en" });
  let saved = "";
  await phone.open();
  const device: Device = {
    get page() {
      return phone.page;
    },
    pressBack: async () => expect(await pressBack(phone)).toBe(true),
    rotate: (way) => phone.page.setViewportSize(SIZES[way === "portrait" ? "usual" : way]),
    async setTextScale(scale) {
      await phone.cdp.send("Page.setFontSizes", { fontSizes: { standard: 16 * scale } });
    },
    setTheme: (colorScheme) => phone.page.emulateMedia({ colorScheme }),
    killAndRelaunch: () => phone.killAndRelaunch(),
    async eraseAndRelaunch() {
      saved = Buffer.from([...phone.plugins.files.values()][0]!).toString();
      phone = await newPhone({ language: "en" });
      await phone.open();
    },
    saveInPicker: (open) => open(),
    chooseInPicker(open) {
      phone.plugins.offer("backup.json", saved);
      return open();
    },
    shot: async () => undefined,
  };
  await firstRun(device);
});
