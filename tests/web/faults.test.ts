import { expect, test } from "vitest";
import { installedPhone, newWebPhone, type WebPhone } from "./browser";

async function mark(phone: WebPhone, column: number, expected: "X" | "O") {
  await phone.tap(`ligne 1, colonne ${column}, libre`);
  await phone.button(`ligne 1, colonne ${column}, ${expected}`).waitFor();
}

async function inAGame() {
  const phone = await installedPhone();
  await phone.play("morpion", ["Anna", "Bilal"]);
  await mark(phone, 1, "X");
  return phone;
}

test("a second tab offers to take over, and the first can take the game back", async () => {
  const phone = await inAGame();
  const first = await phone.newTab();
  await phone.open();
  await phone.sees("ouverte dans un autre onglet");
  await phone.tap("Continuer ici");
  await phone.tap("Reprendre");
  await mark(phone, 2, "O");

  await phone.use(first);
  await phone.sees("ouverte dans un autre onglet");
  await phone.tap("Continuer ici");
  await phone.button("ligne 1, colonne 2, O").waitFor();
  await mark(phone, 3, "X");
});

test("a keeper that stops or crashes is started again, with the game as saved", async () => {
  const phone = await inAGame();
  const stopped = await phone.worker("keeper");
  await Promise.all([
    phone.page.waitForEvent("worker"),
    stopped.evaluate("close()").catch(() => {}),
  ]);
  await mark(phone, 2, "O");

  await (
    await phone.worker("keeper")
  ).evaluate(`FileSystemSyncAccessHandle.prototype.write = () => {
    malletteHost.panicked("broken"); postMessage = ((post) => ({ id }) => post({ id, crash: "broken" }))(postMessage);
    throw new Error("broken"); }`);
  await phone.tap("ligne 1, colonne 3, libre");
  await phone.sees("Erreur inattendue (broken). Vos parties sont intactes.");
  await mark(phone, 3, "X");
});

test("full storage refuses the move, which works once there is room", async () => {
  const phone = await inAGame();
  const origin = new URL(phone.host.url).origin;
  await phone.cdp.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  // An open file keeps some room in hand, which a new start gives up.
  await phone.page.reload();
  await phone.tap("ligne 1, colonne 2, libre");
  await phone.sees("L’appareil est plein");
  await phone.cdp.send("Storage.overrideQuotaForOrigin", { origin });
  await mark(phone, 2, "O");
  await phone.killAndRelaunch();
  expect((await phone.call("games"))[0].turns).toBe(2);
});

test.each([
  ["delete globalThis.WebAssembly", "n’a pas WebAssembly"],
  ["delete StorageManager.prototype.getDirectory", "stockage de fichiers (OPFS)"],
  ["StorageManager.prototype.getDirectory = () => Promise.reject()", "navigation privée"],
])("after `%s` the browser is told what it lacks, and offers no game", async (script, words) => {
  const phone = await newWebPhone();
  await phone.page.addInitScript(script);
  await phone.open();
  await phone.sees(words);
  expect(await phone.button("Morpion").count()).toBe(0);
});

test.each([false, true])("persistent storage granted: %s", async (isGranted) => {
  const phone = await newWebPhone();
  await phone.page.addInitScript(`StorageManager.prototype.persist = async () => ${isGranted}`);
  await phone.install();
  await phone.tap("Réglages");
  await phone.sees("Sur cet appareil");
  expect(await phone.button("Faire une sauvegarde").count()).toBe(isGranted ? 0 : 1);
  expect(await phone.accessFaults()).toEqual([]);
});

test("a database cut in half is made again, with the games finished before the last launch", async () => {
  const phone = await installedPhone();
  const { id } = await phone.call("new_game", {
    game: "morpion",
    seats: [{ name: "Anna" }, { name: "Bilal" }],
  });
  for (const [revision, cell] of [0, 3, 1, 4, 2].entries())
    await phone.call("act", { id, revision, action: { kind: "place", cell } });
  await phone.restart();
  await phone.sees("Morpion");

  // Another page of the site, so that nothing holds the files.
  await phone.page.goto(`${phone.host.url}manifest.webmanifest`);
  const cutInHalf = `(async function cut(folder) {
    let cuts = 0;
    for await (const entry of folder.values()) {
      if (entry.kind === "directory") { cuts += await cut(entry); continue; }
      const file = await entry.getFile();
      if (!(await file.slice(0, 64).text()).includes("mallette.db\\0")) continue;
      const writer = await entry.createWritable({ keepExistingData: true });
      await writer.truncate(Math.floor(file.size / 2));
      await writer.close();
      cuts += 1;
    }
    return cuts;
  })`;
  const cut = () =>
    phone.page.evaluate(`navigator.storage.getDirectory().then(${cutInHalf}).catch(() => 0)`);
  await expect.poll(cut).toBe(1);
  // That page names no icon, so the browser looked for one by itself.
  phone.faults.length = 0;
  await phone.open();
  await phone.sees(/abîmé|endommagé/);
  expect(await phone.call("games")).toMatchObject([{ game: "morpion", turns: 5 }]);
});
