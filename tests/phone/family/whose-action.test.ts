// Two people share the phone: the app knows, and shows, whose action it is.
import { expect, test } from "vitest";
import { newPhone, type Phone } from "../harness";
import { Table } from "../scrabble/table";
import { played } from "../tour/household";

const moves = (list: string) => list.split(" ").map((move) => ({ kind: "move", move }));

async function menu(phone: Phone, item: string | RegExp) {
  await phone.tap("Menu");
  await phone.tap(item);
}

test("duplicate asks who holds the phone at each round, and can be stopped on its result", async () => {
  const table = await Table.deal({ bag: "DEPITAS", options: { duplicate: true } });
  const { phone } = table;
  await table.spell("H4", "DEPIT");
  await phone.tap("Valider · 20");
  await table.passTo("Bilal");
  await phone.sees("Au tour de Bilal");
  await phone.setHidden(true);
  await phone.setHidden(false);
  await phone.tap("Je suis Bilal");
  await table.spell("H7", "DE");
  await phone.tap("Valider · 6");
  await phone.tap("Continuer");
  await phone.tap("Je suis Anna");
  await table.menu("Arrêter ici");
  await phone.tap("Arrêter ici");
  await phone.sees("Anna gagne");
});

test("in chess, whoever has just moved offers a draw, hears it declined, and resigns in a pause", async () => {
  const phone = await newPhone();
  const deal = { game: "chess", options: { clock: { seconds: 300 } } };
  await phone.open(`play/${await played(phone, deal, moves("e2e4"))}`);
  await menu(phone, /nulle/);
  await phone.tap("Anna propose");
  await phone.sees("Anna propose la nulle");
  await phone.tap("Refuser");
  await phone.sees(/Bilal refuse/);
  await menu(phone, "Pause");
  await menu(phone, "Abandonner");
  await phone.tap("Anna abandonne");
  await phone.sees("Bilal gagne");
});

test("morpion takes a move back by agreement, keeps a running score, and offers a second chance", async () => {
  const phone = await newPhone();
  const marks = [0, 3, 1, 4].map((cell) => ({ kind: "place", cell }));
  await phone.open(`play/${await played(phone, { game: "morpion" }, marks)}`);
  await phone.tap("Annuler le coup");
  await phone.sees("Bilal rejouera son dernier coup, si Anna l’accepte.");
  await phone.tap("D’accord");
  await phone.tap("ligne 3, colonne 3, libre");
  await phone.tap("ligne 1, colonne 3, libre");
  await phone.sees("Anna gagne");
  await phone.tap(/^Annuler$/);
  await phone.sees("La défaite reste comptée");
  await phone.tap("Annuler le coup");
  await phone.sees("Seconde chance");
  await phone.open("play/1");
  await phone.tap("Revanche");
  await phone.sees("Bilal 0–1 Anna");
});

test("Scrabble's review comes back to the player who was being looked at", async () => {
  const phone = await newPhone();
  const turns = [{ kind: "pass" }, { kind: "pass" }, { kind: "resign" }];
  await phone.open(
    `game/scrabble/review/${await played(phone, { game: "scrabble", curtain: false }, turns)}`,
  );
  const bilal = phone.page.getByRole("radio", { name: "Bilal" });
  await bilal.tap();
  await phone.page.locator(".rows button").first().tap();
  await phone.tap("Retour");
  await expect.poll(() => bilal.isChecked()).toBe(true);
});
