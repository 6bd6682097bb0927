import { expect, test } from "vitest";
import { newPhone } from "../harness";

const RECORD = `#tile-distribution french
#player1 anna Anna
#player2 bilal Bilal
>anna: ADEIPRT 8D DEPIT +20 20
>bilal: S 8D .....S +9 9
>anna: AEIKLOR F8 .ILOK +18 38
>anna: AEIKLOR -- -18 20
`;

test("a record is reviewed turn by turn, with definitions, and a turn can be tried again", async () => {
  const phone = await newPhone({ size: "small" });
  await phone.call("import", { file: btoa(RECORD) });
  await phone.open("game/scrabble/review/1");
  await phone.sees("Écart au fil des coups");
  await phone.sees("Scrabbles manqués");
  expect(await phone.accessFaults()).toEqual([]);

  await phone.page
    .getByRole("region", { name: "Tous les coups" })
    .getByRole("button")
    .first()
    .tap();
  await phone.sees("Occasion manquée");
  await phone.sees(/H4 · garde AR \([+−]\d+\)/);
  const laid = phone.page.getByRole("gridcell", { name: /^H\d+, [A-Z]\b/ });
  expect(await laid.count()).toBe(7);
  await phone.tap(/^Joué/);
  await expect.poll(() => laid.count()).toBe(5);
  expect(await phone.scrolls()).toBe(false);
  expect(await phone.accessFaults()).toEqual([]);
  await phone.tap("Définition de DEPIT");
  await phone.sees("dépit");
  await phone.tap("Fermer");

  await phone.page.keyboard.press("ArrowRight");
  await phone.sees("Tirage incomplet");
  await phone.page.keyboard.press("ArrowRight");
  await phone.sees("mot retiré");
  await phone.tap("Rejouer ce coup");
  await phone.sees(/Marquez \d+ points ou plus/);
  await phone.page.goBack();
  await phone.sees("mot retiré");
  await phone.page.keyboard.press("End");
  await phone.sees("Plateau final");
});

test("a bot answers a pass, and the finished game leads to its review", async () => {
  const phone = await newPhone();
  await phone.play("scrabble", ["Anna", 5], { options: { bag: "PIDETARMANGEZS" } });
  await phone.tap("Échanger");
  await phone.tap("Passer mon tour");
  await phone.sees(/Expert a joué/);
  await phone.call("act", { id: 1, revision: 2, action: { kind: "resign" } });
  await phone.page.reload();
  await phone.tap("Résultat");
  await phone.tap("Bilan");
  await phone.sees("Ce que vous pouviez jouer");
  await phone.page.getByRole("radio", { name: "Expert" }).tap();
  await phone.sees("1/1");
});
