import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { installedPhone } from "./browser";

const KILLS = Number(process.env.MALLETTE_KILLS ?? 30);

/** Taps a free cell as soon as a move is shown, and says how many marks each frame shows. */
function playWithoutRest() {
  const cells = () => [...document.querySelectorAll<HTMLElement>("main [aria-label^=ligne]")];
  const isFree = (cell: HTMLElement) => cell.ariaLabel!.endsWith("libre");
  const step = () => {
    console.info(`marks ${cells().filter((cell) => !isFree(cell)).length}`);
    const free = cells().filter(isFree);
    free[Math.floor(Math.random() * free.length)]?.click();
    requestAnimationFrame(step);
  };
  step();
}

test(
  `no shown move is lost in ${KILLS} kills of the browser`,
  async () => {
    const phone = await installedPhone();
    let shownInAll = 0;
    for (let kill = 0; kill < KILLS; kill++) {
      const { id } = await phone.play("morpion", ["Anna", "Bilal"], { options: { size: 10 } });
      await phone.button("ligne 10, colonne 10").waitFor();
      let shown = 0;
      phone.page.on("console", (line) => (shown = Number(line.text().split(" ")[1]) || shown));
      const killNow = await phone.killer();
      await phone.page.evaluate(playWithoutRest);
      await expect.poll(() => shown, { interval: 5 }).toBeGreaterThan(0);
      await sleep((kill * 37) % 300);
      await killNow();

      await phone.launch();
      await phone.open();
      expect((await phone.call("open", { id })).revision).toBeGreaterThanOrEqual(shown);
      expect(await phone.call("take_recovery")).toBeNull();
      shownInAll += shown;
    }
    expect(await phone.call("games")).toHaveLength(KILLS);
    console.log(`${shownInAll} moves shown before ${KILLS} kills`);
  },
  KILLS * 20_000,
);
