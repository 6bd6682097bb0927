import { expect, test } from "vitest";
import { newPhone } from "../harness";
import { Table } from "./table";

test("a first game is two taps from home, after its rules and controls", async () => {
  const phone = await newPhone({ size: "small" });
  await phone.open();
  await phone.tap(/Scrabble/);
  await phone.tap("Règles");
  await phone.sees("Visez les cases de couleur");
  expect(await phone.accessFaults()).toEqual([]);
  await phone.page.goBack();
  await phone.tap("Commencer");
  await phone.sees(/a tiré . et commence/);
});

test("an exchange, the unseen tiles, the moves, a definition, then the end and a rematch", async () => {
  const table = await Table.deal({ curtain: false });
  const { phone } = table;
  await table.spell("H4", "DEPIT");
  await phone.tap("Jouer · 20");
  await phone.tap("Échanger");
  await phone.tap(/^Z, /);
  await phone.tap("Échanger · 1");
  await phone.sees("Bilal a échangé 1 lettre");

  await phone.tap("Sac : 83 lettres");
  await phone.sees("83 dans le sac, 7 sur les chevalets cachés.");
  await phone.tap("Fermer");
  await phone.tap("Coups joués");
  await phone.tap(/DEPIT/);
  await phone.sees("dépit");
  await phone.tap("Fermer");
  await phone.tap("Fermer");
  await table.square("H6").tap();
  await phone.sees("nom masculin");
  await phone.tap("Fermer");

  for (let passes = 0; passes < 4; passes++) {
    const { revision } = await table.saved();
    await phone.call("act", { id: table.id, revision, action: { kind: "pass" } });
  }
  await phone.page.reload();
  await phone.tap("Échanger");
  await phone.tap("Passer mon tour");
  await phone.sees("Anna gagne");
  await phone.sees("Trois tours de table sans un mot.");
  await phone.sees("−7");
  expect(await phone.accessFaults()).toEqual([]);
  await phone.tap("Revanche");
  await phone.sees(/a tiré . et commence/);
});

test("a refused word is named, and can be accepted for good; another can be banned", async () => {
  const table = await Table.deal({ seats: ["Anna"] });
  const { phone } = table;
  await table.spell("H7", "DE");
  await phone.tap(/^DE 6/);
  await phone.tap("Bannir ce mot");
  await phone.tap("Bannir pour cette partie");
  await phone.sees("DE n’est pas dans le dictionnaire");
  await table.tile("P").tap();
  await table.tile("T").tap();
  await phone.sees("DEPT n’est pas dans le dictionnaire");
  await phone.tap(/^Jouer$/);
  await phone.tap("Accepter pour toujours");
  await phone.sees("Anna a joué DEPT pour 14 points");
  const house = await phone.call("house_words", { lexicon: "fr" });
  expect(house).toEqual({ accepted: ["DEPT"], banned: [] });
});

test("under the strict option a bad word shows only once played, and then costs the turn", async () => {
  const table = await Table.deal({ options: { strict: true } });
  const { phone } = table;
  await table.spell("H7", "DEPT");
  await phone.tap("Jouer · 14");
  await phone.sees("Accepter pour cette partie");
  await phone.page.goBack();
  await phone.tap("Trancher");
  await phone.tap("Perdre mon tour");
  await phone.sees("Anna perd son tour sur DEPT");
  expect([await table.laid(), await table.rack()]).toEqual([[], "ADEIPST"]);
});

test("a take-back between two people says whose moves go", async () => {
  const table = await Table.deal();
  const { phone } = table;
  await table.spell("H4", "DEPIT");
  await phone.tap("Jouer · 20");
  await table.passTo("Bilal");
  await phone.tap("Échanger");
  await phone.tap("Passer mon tour");
  await table.passTo("Anna");
  await table.menu("Annuler le dernier coup");
  await phone.sees("Le dernier coup de Bilal sera annulé. Il faut l’accord d’Anna.");
  await phone.tap("Annuler le coup");
  await table.passTo("Bilal");
  await table.menu("Annuler le dernier coup");
  await phone.sees("Le dernier coup d’Anna sera annulé. Il faut l’accord de Bilal.");
  await phone.tap("Annuler le coup");
  await expect.poll(async () => (await table.saved()).standing.scores).toEqual([0, 0]);
});

test("the board stays still as the first curtain lifts", async () => {
  const phone = await newPhone();
  await phone.play("scrabble", ["Anna", "Bilal"], { curtain: true });
  const board = phone.page.getByRole("grid");
  await phone.button(/^Je suis/).waitFor();
  const behindCurtain = (await board.boundingBox())!.y;
  await phone.tap(/^Je suis/);
  await phone.button("Mélanger").waitFor();
  expect((await board.boundingBox())!.y).toBeCloseTo(behindCurtain, 0);
});

test("a resignation is named beside the scores, in the result and in the review", async () => {
  const table = await Table.deal({ seats: ["Anna", 1] });
  await table.menu("Abandonner");
  await table.phone.tap("Abandonner");
  await table.phone.sees("Par abandon · Anna 0");
  await table.phone.tap("Bilan");
  await table.phone.button("Revoir la partie").waitFor();
  await table.phone.sees("Par abandon · Anna 0");
});

test("a hint comes by steps, a bot replies, and both moves can be taken back", async () => {
  const table = await Table.deal({ seats: ["Anna", 2] });
  const { phone } = table;
  await phone.call("choose_level", { player: 1, game: "scrabble", rating: 2400 });
  await phone.tap("Indice");
  await phone.tap(/Un indice, pas à pas/);
  await phone.sees("Un scrabble vaut 76 points.");
  await phone.tap("Où ?");
  await expect.poll(() => phone.page.getByRole("gridcell", { name: /indice/ }).count()).toBe(7);
  await phone.tap("Quel mot ?");
  await phone.tap("Le poser");
  await phone.tap("Jouer · 76");
  await phone.sees(/Amateur a joué/);

  await table.menu("Annuler le dernier coup");
  await phone.tap("Annuler le coup");
  await phone.tap(/^Rappeler$/);
  await expect.poll(() => table.rack()).toBe("ADEIPST");
  expect((await table.saved()).standing).toMatchObject({ scores: [0, 0], assisted: true });

  await phone.tap("Indice");
  await phone.tap("Les mots de mon chevalet");
  await phone.tap(/^DEPIT 8/);
  await phone.tap(/^H4 · horizontal/);
  await phone.sees("Jouer · 20");
});

test("in duplicate each answers in secret, then the top is shown and defined", async () => {
  const table = await Table.deal({ bag: "DEPITAS", options: { duplicate: true } });
  const { phone } = table;
  await table.spell("H4", "DEPIT");
  await phone.tap("Valider · 20");
  await table.passTo("Bilal");
  expect([await table.laid(), await table.rack()]).toEqual([[], "ADEIPST"]);
  await table.spell("H7", "DEPT");
  await phone.tap("Valider · 14");
  await phone.sees("Coup 1 · ADEIPST");
  await phone.sees("Refus : DEPT");
  await phone.sees("dépister");
  await phone.tap("Continuer");
  await phone.sees(/Le top était \w+ en H\d, 76 points/);
});

test("when the time runs out the word on the board counts, and the clock waits", async () => {
  const options = { duplicate: true, seconds: 6 };
  const table = await Table.deal({ seats: ["Anna"], bag: "DEPITAS", options });
  await table.spell("H7", "DE");
  await table.phone.sees("Coup 1 · ADEIPST");
  await expect.poll(async () => (await table.saved()).phase.kind).toBe("paused");
  expect((await table.saved()).standing.scores).toEqual([6]);
});

test("a position is one round in which to find the top", async () => {
  const board = Array.from({ length: 15 }, () => ".".repeat(15)).with(7, "...DEPIT.......");
  const options = { position: { board, rack: "S" } };
  const table = await Table.deal({ seats: ["Anna"], options });
  await table.spell("H9", "S");
  await table.phone.tap("Valider · 9");
  await table.phone.sees("Top trouvé");
});

test("an English game has its own tiles and coordinates, whatever the interface", async () => {
  const table = await Table.deal({ seats: ["Anna"], bag: "WAYEEEE", options: { lexicon: "en" } });
  await table.spell("H8", "WAY");
  await table.phone.tap("Jouer · 18");
  await expect.poll(() => table.laid()).toEqual([]);
  await table.phone.tap("Coups joués");
  await table.phone.sees("Anna · 8H");
});
