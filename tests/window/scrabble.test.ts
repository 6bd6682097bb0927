// Two people play Scrabble in the real window, with the mouse and the keyboard.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { faceOf, isAcross, squaresOf } from "../phone/scrabble/notation";
import { Desktop } from "./desktop";
import { KEYS } from "./webdriver";

/** The board and the rack, as the page shows them. */
async function position(desktop: Desktop) {
  const squares = (await desktop.labels("[data-square]")).map(faceOf).join("");
  const rack = (await desktop.labels("[data-slot][aria-pressed]")).map(faceOf).join("");
  return { board: squares.match(/.{15}/g)!, rack };
}

/** Clicks the square of a move such as "H4 DEPiT", and types the letters that are not there yet. */
async function lay(desktop: Desktop, move: string) {
  const tiles = squaresOf(move, (await position(desktop)).board.join(""));

  const first = `[data-square="${tiles[0].square}"]`;
  await desktop.clickOn(`//*${first.replace("[", "[@")}`);
  const [cursor] = await desktop.labels(first);
  if (cursor.endsWith("horizontal") !== isAcross(move)) await desktop.driver.press(" ");
  const keyOf = (face: string) => (/[a-z]/.test(face) ? [KEYS.shift, face] : face.toLowerCase());
  await desktop.driver.press(...tiles.map(({ face }) => keyOf(face)));
}

/** Lays the best-scoring play, which the terminal's tool finds from what the page shows. */
async function layTopPlay(desktop: Desktop) {
  await expect.poll(async () => (await position(desktop)).rack).not.toBe("");
  const question = JSON.stringify(await position(desktop));
  const { move, score } = JSON.parse(desktop.terminal("scrabble choose --level greedy", question));
  await lay(desktop, move);
  await desktop.sees(`Jouer · ${score} `);
  return score as number;
}

const savedGame = (desktop: Desktop) => JSON.parse(desktop.terminal("games --json"))[0];

test("a game survives kill -9, is played to its end and counts in the statistics", async () => {
  const desktop = new Desktop();
  const names = ["Anna", "Bilal"];
  const points = [0, 0];
  let seat = 0;

  /** Plays the tiles that are laid, and hands over unless that ends the game. */
  async function finishTurn(score: number) {
    await desktop.driver.press(KEYS.enter);
    await desktop.sees(/Passer à|Partie terminée/);
    points[seat] += score;
    if (savedGame(desktop).finished) return false;
    expect(savedGame(desktop).scores).toEqual(points);
    seat = 1 - seat;
    await desktop.click(`Passer à ${names[seat]}`);
    await desktop.sees(`Je suis ${names[seat]}`);
    expect((await position(desktop)).rack).toBe("");
    await desktop.click(`Je suis ${names[seat]}`);
    return true;
  }

  async function resume() {
    await desktop.launch();
    await desktop.click("Reprendre");
    await desktop.click(`Je suis ${names[seat]}`);
  }

  // Dealt in the terminal, where a seed makes it the same game each time.
  desktop.terminal("play scrabble --players Anna,Bilal --seed 1 --bag DEPITAR");
  await resume();
  for (let turn = 0; turn < 3; turn++) await finishTurn(await layTopPlay(desktop));

  const score = await layTopPlay(desktop);
  const withTilesLaid = await position(desktop);
  await sleep(1500); // a draft is promised within 300 ms
  await resume();
  await desktop.sees(`Jouer · ${score} `);
  expect(await position(desktop)).toEqual(withTilesLaid);

  let goesOn = await finishTurn(score);
  while (goesOn) goesOn = await finishTurn(await layTopPlay(desktop));

  const { scores, winners, moves } = savedGame(desktop);
  expect(moves).toBeGreaterThan(15);
  // What one player loses for their rack, the other gains.
  expect(scores[0] + scores[1]).toBe(points[0] + points[1]);
  await desktop.sees(`${winners[0]} gagne`);

  await desktop.click("Fermer");
  await desktop.click("Retour");
  await desktop.click("Progrès");
  for (const [index, name] of names.entries()) {
    await desktop.driver.run(`const list = document.querySelector("main select");
      list.selectedIndex = [...list.options].findIndex(({ text }) => text.trim() === "${name}");
      list.dispatchEvent(new Event("change", { bubbles: true }));`);
    const won = Number(winners.includes(name));
    await desktop.sees(
      new RegExp(`Niveau d.+${name}.+Parties 1 Gagnées ${won} .+Moyenne ${scores[index]}`),
    );
  }
}, 600_000);

test("a game set up in the window goes on in the terminal", async () => {
  const desktop = new Desktop();
  await desktop.launch();
  await desktop.click("Scrabble");
  for (const [seat, name] of [
    ["Joueur 1", "anna"],
    ["Joueur 2", "bilal"],
  ]) {
    await desktop.click(seat);
    await desktop.clickOn("//dialog//input");
    await desktop.driver.press(...name, KEYS.enter);
  }
  await desktop.click("Commencer");
  await desktop.sees("Je suis");

  desktop.terminal("resume", "pass\n");
  expect(savedGame(desktop)).toMatchObject({ players: ["anna", "bilal"], moves: 1 });
});
