// Whatever stops the app from starting, the page says why.
import { expect, test } from "vitest";
import { newPhone } from "../harness";

test("a data file that cannot be opened shows its cause", async () => {
  const phone = await newPhone();
  // What the shell answers to every request until the app opens; tests/window has the real thing.
  phone.api.send = async () => ({ error: { kind: "storage", cause: "newer", detail: "" } });
  await phone.open();
  await phone.sees("Vos parties viennent d’une version plus récente");
  await phone.sees("Réessayer");
});

test.each([
  ["fr", "trop ancien"],
  ["en", "too old"],
] as const)("a WebView that is too old says what to update (%s)", async (language, advice) => {
  const phone = await newPhone({ language });
  await phone.page.addInitScript("CSS.supports = () => false");
  await phone.open();
  await phone.sees(advice);
  expect(await phone.page.getByRole("button").count()).toBe(0);
});

test("code that fails before the first screen shows its error", async () => {
  const phone = await newPhone();
  await phone.page.addInitScript(`history.replaceState = () => { throw new Error("no history"); }`);
  await phone.open();
  await phone.sees("Mallette ne peut pas démarrer");
  await phone.sees("no history");
  expect(phone.faults.splice(0).join()).toContain("no history");
});
