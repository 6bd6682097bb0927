import { expect, test } from "vitest";
import { newPhone, type Phone } from "./harness";

const fixed = (answers: string[], rest: object = {}) => ({ options: { answers, ...rest } });
const row = (phone: Phone) => phone.page.locator("li[aria-current=true]");

async function tapLetters(phone: Phone, letters: string) {
  for (const letter of letters) await phone.tap(new RegExp(`^${letter}(,|$)`));
}

async function type(phone: Phone, word: string) {
  await phone.page.keyboard.type(word);
  await phone.page.keyboard.press("Enter");
}

test("a solo grid is played on its own keys, and ends with the meaning, the review and the squares", async () => {
  const phone = await newPhone();
  await phone.play("motus", ["Anna"], fixed(["ELEVE"]));
  await tapLetters(phone, "EPEES");
  await phone.tap("Valider");
  await phone.button("P, absente").waitFor();
  await phone.button("E, bien placée").waitFor();
  expect(await phone.page.locator("input, textarea, [contenteditable]").count()).toBe(0);
  expect(await phone.accessFaults()).toEqual([]);
  expect(JSON.stringify(phone.traffic)).not.toContain("ELEVE");

  await tapLetters(phone, "LEVE");
  await phone.tap("Valider");
  await phone.sees("ÉLÈVE en 2 essais");
  await phone.sees(/\d+ mots possibles/);
  await phone.sees(/solveur/);
  await phone.page.getByRole("img", { name: "1 mot en 2 essais" }).waitFor();
  expect(await phone.accessFaults()).toEqual([]);

  await phone.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await phone.tap("Partager la grille");
  await phone.sees("Copié");
  const copied = await phone.page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toBe("Motus 2/6\n🟥🟦🟥🟡🟦\n🟥🟥🟥🟥🟥");
  await phone.tap(/^ÉLÈVE/);
  await phone.page.getByRole("dialog", { name: "Définition" }).waitFor();
});

test("ten letters fit on 320 px, and a half-typed word survives a kill", async () => {
  const phone = await newPhone({ size: "small" });
  await phone.play("motus", ["Anna", 1], fixed(["MAGNIFIQUE"]));
  await phone.tap("Reprendre");
  await tapLetters(phone, "AJO");
  const box = (await row(phone).boundingBox())!;
  expect([box.x >= 0, box.x + box.width <= 320, await phone.scrolls()]).toEqual([
    true,
    true,
    false,
  ]);
  await expect.poll(() => JSON.stringify(phone.traffic)).toContain("MAJO");
  await phone.killAndRelaunch();
  await phone.tap("Reprendre");
  await phone.sees("Partie en pause");
  await phone.tap("Reprendre");
  await expect.poll(() => row(phone).textContent()).toContain("M, A, J, O, vide");
});

test("a real keyboard types accents and dead keys, and a refused word can join the house words", async () => {
  const phone = await newPhone({ size: "desktop" });
  await phone.play("motus", ["Anna"], fixed(["FERME"]));
  await row(phone).waitFor();
  for (const key of ["f", "Dead", "ê", "t", "é", "s", "Enter"]) {
    await phone.cdp.send("Input.dispatchKeyEvent", { type: "keyDown", key });
  }
  await phone.button("T, absente").waitFor();
  await type(phone, "ou");
  await phone.sees("Il faut un mot de 5 lettres.");
  await type(phone, "zz");
  await phone.sees("FOUZZ n’est pas dans le dictionnaire.");
  await phone.tap("Accepter");
  await phone.sees("Accepter FOUZZ ?");
  await phone.tap("Accepter");
  await phone.sees("Essai 3 sur 6");
});

test("in a duel the time waits in the background and behind the curtain, then passes the hand", async () => {
  const phone = await newPhone({ size: "small" });
  const { id } = await phone.play(
    "motus",
    ["Anna", "Bilal"],
    fixed(["CARTON", "MAISON"], { seconds: 3 }),
  );
  await phone.tap("Je suis Anna");
  await phone.setHidden(true);
  await phone.page.waitForTimeout(3200);
  await phone.setHidden(false);
  expect((await phone.call("tick", { id })).revision).toBe(0);
  await phone.tap("Je suis Anna");
  await phone.sees("Temps écoulé · lettre bonus A");
  await phone.tap("Je suis Bilal");
  await phone.button("Valider").waitFor();
  await type(phone, "carton");
  await phone.sees("Bilal trouve CARTON");
  expect(await phone.scrolls()).toBe(false);
  await phone.tap("Grille suivante");
  await phone.sees("Grille 2 / 2");
});

test("letters are revealed one by one with three tones, and an English game has QWERTY keys", async () => {
  const phone = await newPhone({ motion: true, preferences: { sound: true } });
  await phone.play("motus", ["Anna"], fixed(["CARTON"], { lexicon: "en" }));
  expect(await phone.page.getByRole("group", { name: "Clavier" }).textContent()).toMatch(
    /^\W*Q\W*W\W*E/,
  );
  await phone.page.evaluate(`window.notes = [];
    OscillatorNode.prototype.start = function (at) {
      notes.push([this.frequency.value, at]);
      AudioScheduledSourceNode.prototype.start.call(this, at);
    };
    null`);
  await type(phone, "canary");
  await phone.sees("Essai 2 sur 6");
  const notes: [number, number][] = await phone.page.evaluate("notes");
  expect(notes.map(([hertz]) => hertz)).toEqual([784, 784, 523, 262, 523, 262]);
  expect(new Set(notes.map(([, at]) => at)).size).toBe(6);

  await phone.tap("Menu");
  await phone.page.getByRole("switch", { name: "Sons" }).tap();
  await phone.tap("Fermer");
  await type(phone, "castle");
  await phone.sees("Essai 3 sur 6");
  expect(await phone.page.evaluate("notes.length")).toBe(6);
});

test("the set-up remembers its choices, and giving up shows the word", async () => {
  const phone = await newPhone();
  await phone.open("new/motus");
  await phone.page.getByRole("radio", { name: "9", exact: true }).check();
  await phone.tap("Commencer");
  await phone.tap("Menu");
  await phone.tap("Abandonner");
  await phone.sees("Le mot sera révélé");
  await phone.tap("Abandonner");
  await phone.sees(/Le mot était \p{L}{8,9}$/u);
  await phone.open("new/motus");
  expect(await phone.page.getByRole("radio", { name: "9", exact: true }).isChecked()).toBe(true);
});
