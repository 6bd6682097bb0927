import { expect, test } from "vitest";
import { newPhone, type Phone } from "./harness";

const TWO_PEOPLE = ["Anna", "Bilal"];

const square = (phone: Phone, name: string) => phone.page.locator(`[data-square="${name}"]`);

const holds = (phone: Phone, name: string, man: string) =>
  phone.page.getByRole("gridcell", { name: `${name}, ${man}` }).waitFor();

async function tapMove(phone: Phone, move: string) {
  await phone.page.locator(".playable").waitFor();
  await square(phone, move.slice(0, 2)).tap();
  await square(phone, move.slice(2, 4)).tap();
}

/** Deals a game, plays those moves in Rust, and opens it. */
async function gameAfter(phone: Phone, moves: string, options: object = {}, page = "play") {
  const seats = TWO_PEOPLE.map((name) => ({ name }));
  const { id } = await phone.call("new_game", { game: "chess", seats, options });
  for (const [revision, move] of moves.split(" ").filter(Boolean).entries()) {
    await phone.call("act", { id, revision, action: { kind: "move", move } });
  }
  await phone.open(`${page}/${id}`);
}

test("against the bot: a tapped move, a hint, a take-back, and a kill loses nothing", async () => {
  const phone = await newPhone({ size: "small" });
  await phone.open();
  await phone.tap("Échecs");
  await phone.tap("Commencer");
  await square(phone, "g1").tap();
  expect(await square(phone, "g1").getAttribute("aria-selected")).toBe("true");
  expect(await phone.page.getByRole("gridcell", { name: "coup possible" }).count()).toBe(2);
  await square(phone, "f3").tap();
  const moves = phone.page.getByRole("list", { name: "Coups" }).getByRole("button");
  await expect.poll(() => moves.count(), { timeout: 20_000 }).toBe(2);
  await phone.tap("Indice");
  await phone.page.locator("[data-arrow]").waitFor({ state: "attached" });
  expect(await phone.scrolls()).toBe(false);
  expect(await phone.accessFaults()).toEqual([]);

  await phone.killAndRelaunch();
  await phone.tap("Reprendre");
  await phone.sees("1. Cf3");
  await phone.tap("Annuler");
  await holds(phone, "g1", "cavalier blanc");
  expect(await phone.button("1. Cf3").count()).toBe(0);
});

test("a drag castles, one off the board plays nothing, and a pin is explained", async () => {
  const phone = await newPhone();
  await gameAfter(phone, "", { fen: "4k3/4n3/8/8/8/8/4R3/4K2R w K" });
  const at = (name: string) => phone.centre(square(phone, name));
  await phone.drag(await at("h1"), { x: 300, y: 720 });
  await phone.drag(await at("e1"), await at("g1"));
  await holds(phone, "f1", "tour blanche");
  await tapMove(phone, "e7c6");
  await phone.sees("Votre roi serait en échec.");
  await phone.tap("Précédent");
  await holds(phone, "h1", "tour blanche");
  expect(await phone.page.locator(".playable").count()).toBe(0);
});

test("a promotion can be cancelled, and a confirmed under-promotion mates", async () => {
  const phone = await newPhone({ size: "small", preferences: { chess_confirm: true } });
  await gameAfter(phone, "", { fen: "6nb/5Ppk/7p/8/8/8/8/K7 w" });
  await tapMove(phone, "f7f8");
  await phone.tap("Annuler");
  await holds(phone, "f7", "pion blanc");
  await tapMove(phone, "f7f8");
  await phone.tap("cavalier");
  await phone.button(/^Jouer$/).waitFor();
  expect((await phone.call("games", {}))[0].turns).toBe(0);
  await phone.tap(/^Jouer$/);
  await phone.sees("Échec et mat");
  await holds(phone, "h7", "roi noir, en échec");
  expect(await phone.scrolls()).toBe(false);
});

test("the board stays still as the game ends", async () => {
  const phone = await newPhone();
  await gameAfter(phone, "f2f3 e7e5 g2g4");
  const before = await phone.centre(square(phone, "e4"));
  await tapMove(phone, "d8h4");
  await phone.button("Revanche").waitFor();
  expect((await phone.centre(square(phone, "e4"))).y).toBeCloseTo(before.y, 0);
});

test("the board turns with the move or faces both players, and a draw is agreed", async () => {
  const phone = await newPhone({ preferences: { chess_seating: "turning" } });
  await gameAfter(phone, "e2e4");
  const corner = phone.page.getByRole("gridcell").first();
  expect(await corner.getAttribute("data-square")).toBe("h1");
  await tapMove(phone, "e7e5");
  await expect.poll(() => corner.getAttribute("data-square"), { timeout: 20_000 }).toBe("a8");

  await phone.tap("Menu");
  await phone.page.getByRole("radio", { name: "Face à face" }).check();
  await phone.tap("Proposer la nulle");
  await phone.tap("Bilal propose");
  expect(await phone.page.locator(".upsideDown").count()).toBe(16);
  expect(await phone.page.locator(".isUpsideDown").getAttribute("data-side")).toBe("black");
  await phone.tap("Accepter");
  await phone.sees("D’un commun accord");
});

test("the keyboard alone plays, and a timed game reopens paused until a flag falls", async () => {
  const phone = await newPhone({ size: "desktop", language: "en" });
  await gameAfter(phone, "", { clock: { seconds: 600, increment: 0 } });
  await phone.page.locator("[role=grid].playable").waitFor();
  for (const key of ["ArrowLeft", "Enter", "ArrowUp", "ArrowUp", "Enter"])
    await phone.page.keyboard.press(key);
  await holds(phone, "d4", "white pawn");

  await gameAfter(phone, "e2e4", { clock: { seconds: 2, increment: 0 } });
  await phone.sees("Game paused");
  await phone.tap("Resume");
  await phone.sees("Out of time");
  await phone.sees("Anna wins");
});

test("the review draws the better move, which the player then finds", async () => {
  const phone = await newPhone({ size: "small" });
  await gameAfter(phone, "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7", {}, "game/chess/review");
  await phone.sees("Précision");
  expect(await phone.accessFaults()).toEqual([]);
  await phone.tap(/Cf6.*Gaffe/);
  await phone.sees(/f7.*fait mat|fait mat.*f7/);
  expect(await phone.page.locator("[data-arrow]").count()).toBe(2);
  expect(await phone.scrolls()).toBe(false);

  await phone.tap("Retour");
  await phone.tap("Trouver le meilleur coup");
  await phone.sees("Trouvez mieux");
  while (!(await phone.page.getByText("le coup joué était Cf6").isVisible())) {
    await phone.tap("Solution");
    await phone.tap("Suivant");
    await phone.button("Solution").waitFor();
  }
  await tapMove(phone, "a7a6");
  await phone.sees("Il y a mieux que a6");
  await phone.tap("Réessayer");
  await tapMove(phone, "g7g6");
  await phone.sees("Bravo");
});

test("a review that is stopped asks for nothing more", async () => {
  const phone = await newPhone();
  const file = btoa(`${"Nf3 Nf6 Ng1 Ng8 ".repeat(100)} 1-0`);
  const { games } = await phone.call("import", { file });
  await phone.open(`game/chess/review/${games[0]}`);
  await phone.sees(/Coups analysés\s: [1-9]/);
  await phone.tap("Arrêter l’analyse");
  await phone.button("Poursuivre l’analyse").waitFor();
  const asked = () => phone.traffic.filter(({ request }) => request.request === "review").length;
  const before = asked();
  await phone.page.waitForTimeout(600);
  expect(asked()).toBeLessThanOrEqual(before + 1);
});

test("the tutorial is solved by moves, and reopens at the next lesson", async () => {
  const phone = await newPhone({ size: "small" });
  await phone.open("game/chess/tutorial");
  for (const to of ["a6", "f6", "f2"]) {
    await holds(phone, to, "pion noir, prise possible");
    await square(phone, to).tap();
  }
  await phone.sees("Bravo");
  expect(await phone.scrolls()).toBe(false);
  expect(await phone.accessFaults()).toEqual([]);
  await phone.open("game/chess/tutorial");
  await phone.sees("Le fou");
});

test("a pasted game opens, a bad one names its move, and a pasted position is played", async () => {
  const phone = await newPhone({ size: "landscape" });
  const paste = async (text: string, button: string) => {
    await phone.open("new/chess");
    await phone.choose("S’entraîner");
    await phone.tap("Importer");
    await phone.page.getByRole("textbox").fill(text);
    await phone.tap(button);
  };
  await paste("1. e4 e5 2. Cf3 Re6", "Ouvrir");
  await phone.sees(/Partie 1.*2… Re6.*illégal/);
  await phone.page.getByRole("textbox").fill("1. f3 e5 2. g4 Dh4#");
  await phone.tap("Ouvrir");
  await phone.sees("Échec et mat");
  await paste("6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1", "Jouer");
  await holds(phone, "a1", "tour blanche");
  expect(await phone.scrolls()).toBe(false);
});
