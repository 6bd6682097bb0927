/** A game of Scrabble on a phone, handled as a player would. Squares have their French names. */
import { newPhone, type Phone, type Point } from "../harness";
import type { PhoneOptions } from "../harness/phone";

/** How far above the finger a dragged tile floats. */
export const LIFT = 46;

export const indexOf = (name: string) => (name.charCodeAt(0) - 65) * 15 + Number(name.slice(1)) - 1;

interface Deal extends PhoneOptions {
  seats?: (string | number)[];
  /** Seven tiles for each seat, then the refills. */
  bag?: string;
  options?: object;
  curtain?: boolean;
  zooms?: boolean;
}

export class Table {
  private constructor(
    readonly phone: Phone,
    readonly id: number,
  ) {}

  /** The first seat is ready to play. */
  static async deal(deal: Deal = {}) {
    const { seats = ["Anna", "Bilal"], bag = "DEPITAS BOUGIEZ LNRUO", curtain } = deal;
    const preferences = { scrabble_zooms_on_first_tile: deal.zooms ?? false };
    const phone = await newPhone({ ...deal, preferences });
    const options = { bag: bag.replaceAll(" ", ""), ...deal.options };
    const { id } = await phone.play("scrabble", seats, { options, curtain, seed: 1 });
    const table = new Table(phone, id);
    const gate = phone.button(/^(Je suis|I am|Reprendre)/);
    await gate.or(table.rackGroup).waitFor();
    if (await gate.isVisible()) await phone.tap(/^(Je suis|I am|Reprendre)/);
    await table.rackGroup.waitFor();
    return table;
  }

  get rackGroup() {
    return this.phone.page.getByRole("group", { name: /^(Chevalet|Rack)$/ });
  }

  square(name: string) {
    return this.phone.page.locator(`main [data-square="${indexOf(name)}"]`);
  }

  tile(letter: string) {
    const name = letter === "?" ? /^joker$/ : new RegExp(`^${letter}, `);
    return this.rackGroup.getByRole("button", { name }).first();
  }

  /** The rack from left to right, a dot where a tile has left it. */
  rack() {
    return this.rackGroup.getByRole("button").evaluateAll((places) =>
      places
        .map((place) => place.querySelector<HTMLElement>("[data-letter]")?.dataset.letter ?? ".")
        .map((letter) => letter || "?")
        .join(""),
    );
  }

  /** The tiles being laid, as in "H7 D". */
  async laid() {
    const cells = this.phone.page.locator(`[role=gridcell][aria-label*="à jouer"]`);
    const labels = await cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel!));
    return labels.map((label) => label.split(", ").slice(0, 2).join(" "));
  }

  /** Where a finger must be for the floating tile to be over a square. */
  async under(name: string): Promise<Point> {
    const { x, y } = await this.phone.centre(this.square(name));
    return { x, y: y + LIFT };
  }

  async dragTo(letter: string, name: string, options?: { lift: boolean }) {
    // A tile under the last tap is out of reach for the length of a double tap.
    await this.tile(letter).tap({ trial: true });
    const from = await this.phone.centre(this.tile(letter));
    await this.phone.drag(from, await this.under(name), options);
  }

  /** Taps the first square, then each tile. */
  async spell(start: string, letters: string, direction: "across" | "down" = "across") {
    await this.square(start).tap();
    if (direction === "down") {
      // Sooner would be a double tap.
      await this.phone.page.waitForTimeout(350);
      await this.square(start).tap();
    }
    for (const letter of letters) await this.tile(letter).tap();
  }

  async passTo(name: string) {
    await this.phone.tap(`Passer à ${name}`);
    await this.phone.tap(`Je suis ${name}`);
    await this.rackGroup.waitFor();
  }

  async menu(item: string) {
    await this.phone.tap("Menu");
    await this.phone.tap(item);
  }

  /** The table as Rust holds it. */
  saved() {
    return this.phone.call("tick", { id: this.id });
  }

  async squareWidth() {
    return (await this.square("H8").boundingBox())!.width;
  }
}
