// Where the keyboard's focus goes when what held it is gone.
import { expect, test } from "vitest";
import { newPhone, type Phone } from "./harness";

const focused = (phone: Phone) =>
  expect.poll(() =>
    phone.page.evaluate(() => {
      const { activeElement: element, body } = document;
      return element === body ? "nothing" : (element?.ariaLabel ?? element?.textContent?.trim());
    }),
  );

test("a control that is replaced hands the focus to the next step, or to the board", async () => {
  const phone = await newPhone({ size: "desktop" });
  await phone.play("sudoku", ["Anna"]);
  await phone.button("Reprendre").press("Enter");
  await focused(phone).toMatch(/^ligne 1, colonne 1/);
  await phone.button("Indice").press("Enter");
  await focused(phone).toBe("Voir l’indice");
  await expect.poll(() => phone.button("Voir l’indice").isEnabled()).toBe(true);
  await phone.page.keyboard.press("Enter");
  await focused(phone).toMatch(/^Quelle technique/);
});

test("a control that is disabled hands the focus to the board", async () => {
  const phone = await newPhone({ size: "desktop" });
  await phone.play("morpion", ["Anna", 1]);
  await phone.button("ligne 2, colonne 2").press("Enter");
  await phone.button(/, O$/).waitFor();
  await phone.button("Annuler le coup").press("Enter");
  await focused(phone).toBe("ligne 2, colonne 2, libre");
});

test("a sheet opened from the menu returns the focus to the menu's button", async () => {
  const phone = await newPhone({ size: "desktop" });
  await phone.play("chess", ["Anna", "Bilal"]);
  await phone.button("Menu").press("Enter");
  await phone.button("Abandonner").press("Enter");
  await phone.sees("Anna abandonne");
  await phone.page.keyboard.press("Escape");
  await focused(phone).toBe("Menu");
});
