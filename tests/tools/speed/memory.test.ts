import { readFileSync } from "node:fs";
import { test } from "vitest";
import { newPhone } from "../../phone/harness";
import { GAMES } from "../../phone/tour/household";

test("memory over 100 games, and CPU when idle", async () => {
  const phone = await newPhone();
  const read = (file: string) => readFileSync(`/proc/${phone.api.pid}/${file}`, "utf8");
  const megabytes = (key: string) =>
    (Number(read("status").match(`${key}:\\s+(\\d+)`)![1]) / 1024).toFixed(1);
  const levels: Record<string, number> = { scrabble: 5, motus: 3, sudoku: 0 };
  const games = GAMES.map((game) => [game, levels[game] ?? 2] as const).filter(([, bot]) => bot);
  for (let count = 1; count <= 100; count++) {
    const [game, bot] = games[count % games.length]!;
    const options = game === "motus" ? { grids: 2, seconds: 0 } : {};
    let table = await phone.call("new_game", { game, seats: [{ bot }, { bot }], options });
    while (table.phase.kind === "bot" && table.revision < 60)
      table = await phone.call("think", { id: table.id });
    if (count % 20 === 0) console.log(`After ${count} games: ${megabytes("VmRSS")} MB resident`);
  }
  const { id } = await phone.call("new_game", { game: "chess", seats: [{ bot: 8 }, { bot: 8 }] });
  for (let move = 0; move < 12; move++) await phone.call("think", { id });
  console.log(`Peak, with the strongest chess bot: ${megabytes("VmHWM")} MB`);

  const ticks = () =>
    read("stat")
      .split(" ")
      .slice(13, 15)
      .reduce((sum, field) => sum + Number(field), 0);
  await phone.open();
  const before = ticks();
  await phone.page.waitForTimeout(5000);
  console.log(`CPU in five idle seconds: ${(ticks() - before) * 10} ms`);
});
