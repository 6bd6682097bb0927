import { expect, test } from "vitest";
import { newPhone, type Phone } from "./harness";

/** The loser opens the king's diagonal, and is mated in two. */
async function mates(phone: Phone, winner: string, loser: string) {
  const seats = [{ name: loser }, { name: winner }];
  const { id } = await phone.call("new_game", { game: "chess", seats });
  for (const [revision, move] of ["f2f3", "e7e5", "g2g4", "d8h4"].entries()) {
    await phone.call("act", { id, revision, action: { kind: "move", move } });
  }
}

test("a rating comes from games, sets the matched bot, and gets a curve after ten", async () => {
  const phone = await newPhone({ size: "small" });
  const curve = () => phone.page.getByRole("img", { name: /Niveau d’Anna/ });
  await phone.open("stats");
  await phone.sees("Terminez une partie pour suivre vos progrès.");

  await mates(phone, "Bilal", "Anna");
  await phone.tap("Jouer");
  await phone.tap(/^Échecs/);
  await phone.tap(/^Bilal/);
  await phone.sees("L’échelle est propre à Mallette");
  await phone.tap(/À ma mesure Suit votre niveau, et joue à 638/);
  await phone.tap("Commencer");
  for (const square of ["e2", "e4"]) await phone.page.locator(`[data-square=${square}]`).tap();
  await phone.page.locator("ol li").nth(1).waitFor();
  await phone.tap("Menu");
  await phone.tap("Abandonner");
  await phone.tap("Abandonner");
  await phone.sees("À ma mesure gagne");
  await phone.sees(/Niveau provisoire 463/);
  await phone.sees(/en baisse de\s+175/);
  expect(await phone.scrolls()).toBe(false);

  await phone.open("stats");
  await phone.sees("votre niveau se précise pendant encore 8 parties");
  expect(await curve().count()).toBe(0);

  for (let game = 0; game < 8; game++) await mates(phone, "Bilal", "Anna");
  await phone.tap("Jouer");
  await phone.tap("Progrès");
  await phone.page.getByRole("combobox", { name: "Joueur" }).selectOption("Anna");
  await curve().waitFor();
  expect(await phone.accessFaults()).toEqual([]);
});

test("a first win is celebrated, leads to the next bot, and shows on home and among the bots", async () => {
  const phone = await newPhone({ size: "small", motion: true });
  const seats = [{ name: "Anna" }, { bot: 1 }];
  // Anna fills the first row, on the first seed with which the bot lets her.
  let table;
  for (let seed = 1; !table; seed++) {
    let tried = await phone.call("new_game", { game: "morpion", seats, seed });
    for (const cell of [0, 1]) {
      if (tried.view.cells[cell] !== null) break;
      const { id, revision } = tried;
      await phone.call("act", { id, revision, action: { kind: "place", cell } });
      tried = await phone.call("think", { id });
    }
    const { cells, moves } = tried.view;
    if (moves.length === 4 && cells[2] === null) table = tried;
    else await phone.call("delete_game", { id: tried.id });
  }
  await phone.open(`play/${table.id}`);
  await phone.tap("ligne 1, colonne 3");
  const moment = phone.page.locator(".moment");
  expect(await moment.evaluate((it) => getComputedStyle(it).pointerEvents)).toBe("none");
  await phone.sees("Première victoire contre Étourdi");
  await moment.waitFor({ state: "detached" });
  expect(await phone.scrolls()).toBe(false);
  await phone.tap("Défier Prudent");
  await phone.button("ligne 1, colonne 1, libre").waitFor();
  await phone.sees("Prudent");

  await phone.open();
  await phone.tap(/^Morpion 1\svictoire/);
  await phone.button(/^Étourdi.*1 victoire, 0 défaite/).waitFor();
  expect(await phone.button(/^Prudent.*À battre/).getAttribute("aria-pressed")).toBe("true");
  expect(await phone.accessFaults()).toEqual([]);
});

test("a game starts with a choice of company, and its options fold into a line", async () => {
  const phone = await newPhone({ size: "small" });
  await phone.open("new/chess");
  await phone.choose("À deux");
  await phone.button(/^Joueur 2/).waitFor();
  await phone.choose("Un robot");
  await phone.tap(/^Amateur/);
  await phone.tap(/Sans pendule.*Options/);
  await phone.choose(/^5$/);
  await phone.tap("Échanger les places");
  await phone.tap("Commencer");
  await phone.button("Menu").waitFor();

  await phone.open("new/chess");
  await phone.button(/^Amateur – Joueur 1 Noirs · 5 min \+ 0 s/).waitFor();
  expect(await phone.page.getByRole("radio", { name: "5", exact: true }).count()).toBe(0);
});

test("each company keeps its last seats, and home opens on play", async () => {
  const phone = await newPhone({ size: "small" });
  await phone.play("chess", ["Anna", 5]);
  await phone.play("chess", ["Anna", "Bilal"]);
  await phone.open();
  await phone.tap(/^Échecs(?! ·)/);
  await phone.choose("Un robot");
  await phone.tap(/^Anna – Club/);
  await phone.tap("Échanger les places");
  await phone.choose("À deux");
  await phone.choose("Un robot");
  await phone.button(/^Club – Anna/).waitFor();

  await phone.choose("S’entraîner");
  await phone.tap("Retour");
  await phone.tap(/^Échecs(?! ·)/);
  await phone.button("Commencer").waitFor();
});
