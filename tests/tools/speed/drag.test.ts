import { test } from "vitest";
import { newPhone } from "../../phone/harness";
import { household, played } from "../../phone/tour/household";
import { print, slowDown } from "./timing";

test("dragging a tile over a full board", async () => {
  const phone = await newPhone({ motion: true });
  const { plays } = await household(phone);
  await phone.open(`play/${await played(phone, { game: "scrabble" }, plays.slice(0, -2))}`);
  await phone.tap("Je suis");
  const from = await phone.centre(phone.page.locator("[aria-label=Chevalet] button").first());
  await slowDown(phone);
  await phone.drag(from, { x: 180, y: 340 }, { lift: false });
  await phone.page.evaluate(`window.frameTimes = [];
    requestAnimationFrame(function count(now) { frameTimes.push(now); requestAnimationFrame(count); });`);
  for (let step = 0; step < 240; step++) {
    await phone.touch("touchMove", {
      x: 180 + 130 * Math.sin(step / 15),
      y: 340 + 120 * Math.sin(step / 22),
    });
  }
  const frames: number[] = await phone.page.evaluate("frameTimes");
  print(
    "Frame while dragging",
    frames.slice(1).map((time, index) => time - frames[index]!),
  );
  console.log(
    `Dragging: ${((1000 * (frames.length - 1)) / (frames.at(-1)! - frames[0]!)).toFixed(1)} frames a second`,
  );
});
