import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../phone/harness/api";
import { installedPhone, newWebPhone, type WebPhone } from "./browser";
import { SITE } from "./host";

test("it shows its progress, says when a download is cut, and takes it up again", async () => {
  const phone = await newWebPhone();
  phone.host.holds = /fr-meanings/;
  await phone.open();
  await phone.sees(/Hors ligne\s: [1-8]\d\s%/);
  [phone.host.cuts, phone.host.holds] = [/fr-meanings/, undefined];
  await phone.tap("À télécharger");
  await phone.sees("pour télécharger le dictionnaire français");
  phone.host.cuts = undefined;
  await phone.tap("À télécharger");
  await phone.sees("Prêt hors ligne");
  expect(phone.host.sent.filter(({ path }) => path.includes("/en-"))).toEqual([]);
});

test("the other language says that it needs a network, then comes on demand", async () => {
  const phone = await installedPhone();
  phone.host.stop();
  await phone.tap("Motus");
  await phone.tap(/Options/);
  await phone.page.getByRole("radio", { name: "Anglais" }).tap();
  await phone.tap("Commencer");
  await phone.sees("Il faut du réseau, une seule fois, pour télécharger le dictionnaire anglais");
  expect(await phone.call("games")).toEqual([]);
  await phone.host.start();
  await phone.tap("Commencer");
  await phone.button("Valider").waitFor();
});

test("it can be installed, offers to be, and tells an iPhone user how", async () => {
  const phone = await installedPhone({ wholeBrowser: true });
  const { installabilityErrors } = await phone.cdp.send("Page.getInstallabilityErrors");
  expect(installabilityErrors).toEqual([]);
  await phone.page.evaluate(`dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
    prompt: async () => (window.wasPrompted = true) }))`);
  await phone.tap(/^Installer$/);
  expect(await phone.page.evaluate("window.wasPrompted")).toBe(true);

  await phone.page.addInitScript(`navigator.standalone = false;
    addEventListener("beforeinstallprompt", (event) => event.stopImmediatePropagation())`);
  await phone.page.reload();
  await phone.sees("Touchez Partager");
  await phone.tap("Non merci");
  await phone.page.getByText("Touchez Partager").waitFor({ state: "detached" });
});

/** The site as built from a copy of the project, with one text and the cores changed. */
function buildNextVersion(folder: string) {
  const project = join(folder, "next");
  cpSync(join(ROOT, "ui"), join(project, "ui"), { recursive: true });
  for (const name of [
    "node_modules",
    "dictionaries",
    "crates",
    "icons",
    "package.json",
    "names.json",
  ])
    symlinkSync(join(ROOT, name), join(project, name));
  const edit = (path: string, change: (content: Buffer) => Buffer | string) =>
    writeFileSync(join(project, path), change(readFileSync(join(project, path))));
  for (const name of ["cores.js", "cores_bg.wasm"])
    cpSync(join(SITE, "../web-cores", name), join(project, "target/web-cores", name));
  const emptySection = Buffer.from([0, 2, 1, 0x78]);
  edit("target/web-cores/cores_bg.wasm", (module) => Buffer.concat([module, emptySection]));
  edit("ui/src/fronts/web/texts.ts", (text) => `${text}`.replace("Prêt hors ligne", "Version 2"));
  const env = { ...process.env, CARGO_TARGET_DIR: "target", NODE_ENV: "production" };
  execFileSync("npm", ["run", "build:web"], { cwd: project, env });
  return join(project, "target/web");
}

/** Looks for an update, and gives the state in which its download ended. */
const update = (phone: WebPhone) =>
  phone.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting!;
    while (worker.state === "installing") await new Promise((wake) => setTimeout(wake, 50));
    return worker.state;
  });

test("half an update leaves the old version, and a whole one waits for the next launch", async () => {
  const phone = await installedPhone();
  phone.host.site = buildNextVersion(phone.folder);

  for (const half of [/packs\/cores/, /assets\/index.*js/]) {
    phone.host.cuts = half;
    await phone.page.evaluate("caches.keys()");
    await phone.cdp.send("Network.clearBrowserCache");
    expect(await update(phone)).toBe("redundant");
    phone.host.stop();
    await phone.restart();
    await phone.sees("Prêt hors ligne");
    await phone.host.start();
  }

  await phone.play("morpion", ["Anna", 1]);
  await phone.tap("ligne 1, colonne 1, libre");
  phone.host.cuts = undefined;
  expect(await update(phone)).toBe("installed");
  phone.host.stop();
  await phone.button(/, O$/).waitFor();
  await phone.tap("Retour");
  await phone.sees("Prêt hors ligne");

  await phone.restart();
  await phone.sees("Version 2");
  await phone.tap("Reprendre");
  await phone.button("ligne 1, colonne 1, X").waitFor();
  expect(await phone.page.evaluate("caches.keys()")).toHaveLength(2);
}, 300_000);
