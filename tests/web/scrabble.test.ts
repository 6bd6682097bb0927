import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { CLI } from "../phone/harness/api";
import { faceOf, squaresOf } from "../phone/scrabble/notation";
import { installedPhone, type WebPhone } from "./browser";

const labels = (phone: WebPhone, selector: string) =>
  phone.page.locator(selector).evaluateAll((all) => all.map((one) => one.ariaLabel ?? ""));

const scoresOf = (game: { seats: { score: number }[] }) => game.seats.map(({ score }) => score);

async function position(phone: WebPhone) {
  const squares = (await labels(phone, "main [data-square]")).map(faceOf).join("");
  const rack = (await labels(phone, "[data-slot][aria-pressed]")).map(faceOf).join("");
  return { board: squares.match(/.{15}/g)!, rack };
}

/** Plays by touch the best play, which the terminal's tool finds from what the page shows. */
async function playTurn(phone: WebPhone) {
  await expect.poll(async () => (await position(phone)).rack).not.toBe("");
  const shown = await position(phone);
  const words = ["--data-dir", phone.folder, "scrabble", "choose", "--level", "greedy"];
  const { move, score } = JSON.parse(
    `${execFileSync(CLI, words, { input: JSON.stringify(shown) })}`,
  );
  if (!move.includes(" ") || move.startsWith("exchange")) {
    await phone.tap("Menu");
    await phone.tap("Passer mon tour");
    await phone.tap(/^Passer/);
    return 0;
  }
  const rack = phone.page.getByRole("group", { name: "Chevalet" });
  for (const { face, square } of squaresOf(move, shown.board.join(""))) {
    const isBlank = /[a-z]/.test(face);
    const tile = rack.getByRole("button", { name: isBlank ? /^joker$/ : new RegExp(`^${face}, `) });
    const cell = phone.page.locator(`main [data-square="${square}"]`);
    // A tile under the last tap is out of reach for the length of a double tap.
    await tile.first().tap({ trial: true });
    const { x, y } = await phone.centre(cell);
    await phone.drag(await phone.centre(tile.first()), { x, y: y + 46 });
    if (isBlank) await phone.tap(new RegExp(`^${face.toUpperCase()}$`));
    await expect.poll(async () => faceOf((await cell.getAttribute("aria-label"))!)).toBe(face);
  }
  await phone.tap(`Jouer · ${score} `);
  return score as number;
}

test("after one visit and with no network, two people play Scrabble through a kill to its end", async () => {
  const phone = await installedPhone();
  await phone.page.evaluate(
    `localStorage["mallette:preferences"] = '{"scrabble_zooms_on_first_tile":false}'`,
  );
  phone.host.stop();
  await phone.restart();

  const names = ["Anna", "Bilal"];
  await phone.tap("Scrabble");
  for (const [index, name] of names.entries()) {
    await phone.tap(`Joueur ${index + 1}`);
    await phone.page.locator("dialog input").fill(name);
    await phone.page.keyboard.press("Enter");
  }
  await phone.tap("Commencer");
  await phone.sees("Je suis");
  let seat = Number(await phone.button("Je suis Bilal").isVisible());

  const points = [0, 0];
  for (let turn = 0; ; turn++) {
    await phone.sees(`Je suis ${names[seat]}`);
    expect(await phone.page.locator("[data-slot]").count()).toBe(0);
    await phone.tap(`Je suis ${names[seat]}`);
    points[seat] += await playTurn(phone);
    await phone.sees(/Passer à|Partie terminée/);
    if (!(await phone.button("Passer à").isVisible())) break;
    seat = 1 - seat;
    if (turn === 4) {
      await phone.killAndRelaunch();
      await phone.tap("Reprendre");
    } else await phone.tap(`Passer à ${names[seat]}`);
    expect(scoresOf((await phone.call("games"))[0])).toEqual(points);
  }

  const [game] = await phone.call("games");
  expect(game.turns).toBeGreaterThan(15);
  await phone.tap("Fermer");
  await phone.tap("Retour");
  await phone.tap("Progrès");
  for (const [index, name] of names.entries()) {
    await phone.page.getByRole("combobox").selectOption({ label: name });
    await phone.sees(new RegExp(`Niveau d.+${name}`));
    await phone.sees(new RegExp(`^${scoresOf(game)[index]}$`));
  }
}, 400_000);
