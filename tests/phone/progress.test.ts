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
  await phone.tap(/Bilal/);
  await phone.sees("L’échelle est propre à Mallette");
  await phone.tap(/À ma mesure Suit votre niveau.: 638/);
  await phone.tap("Commencer");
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
