// The app leaves the screen, turns, or is killed.
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { newPhone, SIZES, type Phone } from "../harness";
import { annasTurn, expectCurtain, lay, liftCurtain, tiles } from "./table";

const answered = (phone: Phone, name: string) =>
  phone.traffic.filter(({ request }) => request.request === name).length;

const WAYS = {
  "the page is hidden": (phone: Phone) => phone.setHidden(true),
  "the shell says that the app is suspended": (phone: Phone) =>
    phone.page.evaluate(() => dispatchEvent(new Event("suspend"))),
};

describe.each(Object.entries(WAYS))("when %s", (_, leave) => {
  async function leaveAndSettle(phone: Phone) {
    await leave(phone);
    await expect.poll(() => answered(phone, "pause")).toBe(1);
  }

  test("the curtain drops and the tiles being laid are saved", async () => {
    const phone = await annasTurn();
    const laid = await lay(phone, "DEPIT");
    await leaveAndSettle(phone);
    await expectCurtain(phone, "Anna");
    expect(await tiles(phone)).toEqual([]);

    await phone.killAndRelaunch();
    await phone.tap("Reprendre");
    await liftCurtain(phone, "Anna");
    expect(await tiles(phone)).toEqual(laid);
  });

  test("the clock stops until the player resumes", async () => {
    const phone = await newPhone();
    const options = { duplicate: true, seconds: 180 };
    const { id } = await phone.play("scrabble", ["Anna"], { options });
    const clock = async () => (await phone.call("tick", { id })).clock;
    await phone.tap("Reprendre");
    await expect.poll(clock).toMatchObject({ running: true });

    await leaveAndSettle(phone);
    const stopped = await clock();
    await sleep(300);
    await phone.setHidden(false);
    await phone.sees("Partie en pause");
    expect(await clock()).toEqual({ ...stopped, running: false });
  });

  test("a bot waits until the player is back", async () => {
    const phone = await newPhone();
    const { id } = await phone.play("scrabble", ["Anna", 1], { options: { bag: "DEPITAR" } });
    const turns = async () => (await phone.call("tick", { id })).view.turns.length;
    await lay(phone, "DEPIT");
    await phone.sees("Jouer ·");
    // Holds the page's timers, so that the app always leaves before the bot has begun.
    await phone.page.clock.pauseAt(Date.now() + 60_000);
    await phone.page.keyboard.press("Enter");
    await expect.poll(() => answered(phone, "act")).toBe(1);

    await leaveAndSettle(phone);
    await phone.page.clock.runFor(5000);
    await phone.page.clock.resume();
    await sleep(300);
    expect([await turns(), answered(phone, "think")]).toEqual([1, 0]);

    await phone.setHidden(false);
    await expect.poll(turns).toBe(2);
  });
});

test("rotation keeps the tiles being laid", async () => {
  const phone = await annasTurn();
  const laid = await lay(phone, "DEPIT");
  for (const size of [SIZES.landscape, SIZES.usual]) {
    await phone.page.setViewportSize(size);
    await phone.sees("Jouer ·");
    expect(await tiles(phone)).toEqual(laid);
    await expect.poll(() => phone.scrolls()).toBe(false);
  }
});
