import { readFileSync } from "node:fs";
import { test } from "vitest";
import { Api } from "../../phone/harness/api";
import { installedPhone, newWebPhone, type WebPhone } from "../../web/browser";
import { print, slowDown, WATCH_HOME } from "./timing";

const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(2)} MB`;

test("what is transferred", async () => {
  const phone = await newWebPhone();
  const sum = (paths: RegExp) =>
    [...new Map(phone.host.sent.map(({ path, bytes }) => [path, bytes]))]
      .filter(([path]) => paths.test(path))
      .reduce((total, [, bytes]) => total + bytes, 0);
  // On a slow network these come after the move, since the packs come one at a time.
  phone.host.holds = /forms|meanings|chess-/;
  await phone.open();
  await phone.tap("Scrabble");
  await phone.tap("Commencer");
  await phone.tap("Je suis");
  await expectMove(phone);
  console.log(`Web, transferred before a first French Scrabble move: ${megabytes(sum(/./))}`);
  phone.host.holds = undefined;
  await phone.tap("Retour");
  await phone.sees("Prêt hors ligne");
  console.log(
    `Web, code: ${megabytes(sum(/cores|\.(js|css|html)$/))}; all: ${megabytes(sum(/./))}`,
  );
});

async function expectMove(phone: WebPhone) {
  await phone.page.getByRole("group", { name: "Chevalet" }).waitFor();
  const [{ id }] = await phone.call("games");
  const { revision } = await phone.call("tick", { id });
  await phone.call("act", { id, revision, action: { kind: "pass" } });
}

test("home, once installed", async () => {
  const phone = await installedPhone({ motion: true });
  phone.host.stop();
  await phone.page.addInitScript(WATCH_HOME);
  await slowDown(phone);
  const times: number[] = [];
  for (let run = 0; run < 20; run++) {
    await phone.page.reload();
    await phone.page.waitForTimeout(1500);
    times.push(await phone.page.evaluate("window.usableAt"));
  }
  print("Web, home usable after page load", times);
});

const BOTS = (level: number) => [{ bot: level }, { bot: level }];
const FEN = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R2QKB1R w KQ - 0 9";

/** Seeded, so both sides count the same nodes on one thread. */
const WORK = {
  "Scrabble's best plays, in level 6's search": { game: "scrabble", seats: BOTS(6) },
  "chess nodes, at level 8": { game: "chess", seats: BOTS(8), options: { fen: FEN } },
  "Sudoku's solving, in making expert grids": {
    game: "sudoku",
    seats: [{ name: "Anna" }],
    options: { level: "expert" },
  },
};

test.each(Object.entries(WORK))("%s, beside the native cores", async (name, deal) => {
  const phone = await installedPhone();
  const api = new Api(phone.folder);
  const sides = {
    async native(request: object) {
      const start = performance.now();
      await api.send(request);
      return performance.now() - start;
    },
    async web(request: { request: string }) {
      const { value, millis } = await phone.callKeeper("begin", [JSON.stringify(request)]);
      if (!value.search) return millis;
      const search = await phone.callKeeper("search", [request.request, value.search.work]);
      await phone.callKeeper("finish", [value.search.job, search.value]);
      return search.millis;
    },
  };
  const totals = { native: 0, web: 0 };
  for (let round = 0; round < (deal.game === "sudoku" ? 30 : 5); round++) {
    for (const side of ["native", "web"] as const) {
      let millis = await sides[side]({ request: "new_game", ...deal, seed: round });
      if (deal.game !== "sudoku") millis = await sides[side]({ request: "think", id: round + 1 });
      // The first round loads the data and warms the compiler.
      if (round > 0) totals[side] += millis;
    }
  }
  await api.kill();
  console.log(`Web, ${name}: ${(totals.web / totals.native).toFixed(2)} times the native time`);
});

test("memory in play", async () => {
  const phone = await installedPhone();
  await phone.restart();
  let most = 0;
  for (const [game, level] of [
    ["scrabble", 6],
    ["chess", 8],
  ] as const) {
    const { id } = await phone.play(
      game,
      [level, level],
      game === "chess" ? { options: { fen: FEN } } : {},
    );

    for (let second = 0; second < 12; second++) {
      await phone.page.waitForTimeout(1000);
      const renderers = (await phone.processes()).filter(({ type }) => type === "renderer");
      const owned = renderers.map(({ id: pid }) =>
        Number(/Pss_Anon:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"))![1]),
      );
      most = Math.max(most, ...owned);
    }
    if ((await phone.call("tick", { id })).revision === 0) throw new Error("no bot played");
    await phone.page.goBack();
  }
  console.log(`Web, memory of the page and its workers in play: ${megabytes(most * 1024)}`);
});
