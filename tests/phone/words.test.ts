import { expect, test } from "vitest";
import { newPhone, type Phone } from "./harness";

const choose = (phone: Phone, name: string) =>
  phone.page.getByRole("radio", { name, exact: true }).tap();
const type = (phone: Phone, text: string) => phone.page.getByRole("textbox").last().fill(text);

test("a typed word gets its verdict and meaning, and the house can overrule it", async () => {
  const phone = await newPhone({ size: "small" });
  await phone.open("words");
  await type(phone, "chantions");
  await phone.sees("Mot valable");
  await phone.sees(/chanter, imparfait/);
  await phone.sees(/Moduler sa voix/);
  expect(await phone.accessFaults()).toEqual([]);

  await type(phone, "kwyjibo");
  await phone.sees("Absent du dictionnaire");
  await phone.tap("Accepter ce mot");
  await phone.sees("Accepté par la maison");

  await phone.killAndRelaunch();
  await phone.open("words/house");
  await type(phone, "wu");
  await phone.tap("Interdire");
  await phone.button("Retirer WU").waitFor();
  await phone.tap("Retirer KWYJIBO");
  await phone.sees("KWYJIBO suit de nouveau");
  expect(await phone.call("house_words", { lexicon: "fr" })).toEqual({
    accepted: [],
    banned: ["WU"],
  });
});

test("racks, patterns and short words are listed as one types, a page at a time", async () => {
  const phone = await newPhone({ theme: "dark" });
  await phone.open("words");
  await choose(phone, "Tirage");
  await type(phone, "coruiz");
  await phone.tap("Ajouter un joker");
  await phone.button("COURIR, 7 points, R joker").waitFor();
  await phone
    .button(/meilleur/)
    .first()
    .waitFor();
  expect(await phone.accessFaults()).toEqual([]);

  await choose(phone, "Motif");
  await type(phone, "c?r*");
  await phone.button(/^CAR,/).waitFor();
  await phone.tap("Page suivante");
  await phone.sees("Page 2 sur");
  await phone.button(/^CAR,/).waitFor({ state: "detached" });
  await type(phone, "c?rf");
  await phone.tap(/^CERF,/);
  await phone.sees(/Cervidé/);
  await phone.tap("Fermer");

  await choose(phone, "Courts");
  await phone.sees("81 mots");
});

test("a picked file becomes a dictionary with a report, and a PDF changes nothing", async () => {
  const phone = await newPhone();
  await phone.open("words/lists");
  phone.plugins.offer("/files/regles.pdf", "%PDF-1.7");
  await phone.tap("Importer une liste");
  await phone.sees("C’est un PDF, pas un fichier texte. Rien n’a été importé.");
  await phone.tap("Fermer");

  phone.plugins.offer(
    "/files/Club.txt",
    Buffer.from("été\r\nPIED\r\npied\r\n<b>a-b</b>", "latin1"),
  );
  await phone.tap("Importer une liste");
  await phone.sees(/2 mots\s+· 1 doublon/);
  await phone.sees("<b>a-b</b>");
  expect(await phone.accessFaults()).toEqual([]);
  await phone.tap(/^Importer$/);
  await phone.sees("2 mots · Français");
  await phone.tap("Fermer");
  expect(await phone.call("dictionaries")).toHaveLength(3);

  await phone.tap("Supprimer Club");
  await phone.tap(/^Supprimer$/);
  await phone.button("Supprimer Club").waitFor({ state: "detached" });
  expect(await phone.call("dictionaries")).toHaveLength(2);
});

test("the credits give a source's licence with no network", async () => {
  const phone = await newPhone({ language: "en" });
  await phone.open("settings");
  await phone.tap("Credits and licences");
  await phone.tap(/WordNet/);
  await phone.sees(/Permission to use, copy, modify/);
  expect(await phone.accessFaults()).toEqual([]);
});

test.each(["scrabble", "motus"])("a first game of %s takes the app's language", async (game) => {
  const phone = await newPhone({ language: "en" });
  await phone.open(`new/${game}`);
  await phone.tap("Start");
  await phone.button("Menu").waitFor();
  expect((await phone.call("last_choices", { game })).options.lexicon).toBe("en");
});
