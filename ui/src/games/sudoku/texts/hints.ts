import type { Explained, Hint, Look, Unit } from "$generated/sudoku";
import { catalogue, list, plural } from "$lib/language";
import type { Stage } from "../drawing";
import { techniques } from "./techniques";
import { cellName } from "./texts";

/** The parts of a step, worded. */
interface Parts {
  digits: string;
  base: string;
  cover: string;
  /** The digit that the step removes. */
  gone: string;
  size: number;
}

export const hintTexts = catalogue({
  fr: {
    first: { title: "Un indice ?", text: "Cette partie n’établira plus de record." },
    see: "Voir l’indice",
    close: "Fermer l’indice",
    learn: "Voir la technique",
    next: { look: "Quelle technique ?", name: "Montrer", reason: "Appliquer" },
    row: (numbers: string[]) =>
      `${plural(numbers.length, "la ligne", "les lignes")} ${list(numbers)}`,
    column: (numbers: string[]) =>
      `${plural(numbers.length, "la colonne", "les colonnes")} ${list(numbers)}`,
    blocks: [
      "le bloc en haut à gauche",
      "le bloc du haut",
      "le bloc en haut à droite",
      "le bloc de gauche",
      "le bloc central",
      "le bloc de droite",
      "le bloc en bas à gauche",
      "le bloc du bas",
      "le bloc en bas à droite",
    ],
    where: "Où regarder ?",
    lookIn: (unit: string) => `Regardez ${unit}.`,
    lookAt: (digit: number) => `Regardez les cases où le ${digit} peut aller.`,
    lookFrom: (cell: string) => `Partez de la case encadrée, ${cell}.`,
    remove: (notes: number) =>
      plural(notes, "Retirez la note barrée.", "Retirez les notes barrées."),
    wrong_digits: {
      title: "Un chiffre est faux",
      look: "Un chiffre que vous avez posé n’est pas celui de la solution.",
      reason: "Effacez ce qui est marqué avant d’aller plus loin.",
    },
    lost_notes: {
      title: "Il manque une note",
      look: "Dans une case au moins, vos notes écartent le bon chiffre.",
      reason: "Là où c’est marqué, remettez tous les chiffres possibles.",
    },
    reveal: {
      title: "Un coup de pouce",
      look: "Aucune technique connue ne va plus loin. La case encadrée peut être révélée.",
      reason: "Voici le chiffre de cette case.",
    },
    lastCell: ({ digits, base }: Parts) => `Il ne manque que le ${digits} dans ${base}.`,
    barred: ({ digits, base }: Parts) =>
      `Dans ${base}, les autres cases voient déjà un ${digits} : il ne lui reste que celle-ci.`,
    onePlace: ({ digits, base }: Parts) => `Dans ${base}, le ${digits} n’a plus que cette place.`,
    surrounded: ({ digits }: Parts) =>
      `La ligne, la colonne et le bloc de cette case contiennent tous les chiffres, sauf le ${digits}.`,
    oneDigit: ({ digits }: Parts) => `Il ne reste que le ${digits} pour cette case.`,
    confined: ({ digits, base, cover }: Parts) =>
      `Dans ${base}, le ${digits} est forcément dans ${cover}, qui n’en a donc pas d’autre.`,
    naked: ({ digits, size }: Parts) =>
      `Ces ${size} cases se partagent ${digits} : leurs voisines ne peuvent pas les prendre.`,
    hidden: ({ digits, base, size }: Parts) =>
      `Les chiffres ${digits} n’ont que ces ${size} cases dans ${base} : rien d’autre n’y tient.`,
    fish: ({ digits, base, cover }: Parts) =>
      `Dans ${base}, le ${digits} ne va que dans ${cover}, qui n’en ont donc pas d’autre.`,
    wing: ({ gone }: Parts) =>
      `Quel que soit le chiffre du pivot, au cadre épais, l’un des ${gone} encerclés est juste.`,
    ring: ({ digits }: Parts) => `Avec ${digits} seuls dans ces cases, il y aurait deux solutions.`,
    escapes: {
      one_cell: "La case au cadre épais prend un autre chiffre.",
      one_digit: "L’autre note des cadres épais est donc juste une fois.",
      subset: "Les cadres épais se partagent donc leurs autres notes.",
      locked_digit: "Or l’un des deux est forcément dans un cadre épais.",
    },
    chain: (first: number, last: number) =>
      `Si le ${first} du départ, au cadre épais, est faux, la chaîne impose le ${last} de l’autre bout : l’un des deux est juste.`,
  },
  en: {
    first: { title: "A hint?", text: "This game will no longer set a record." },
    see: "See the hint",
    close: "Close the hint",
    learn: "See the technique",
    next: { look: "Which technique?", name: "Show me", reason: "Apply" },
    row: (numbers) => `${plural(numbers.length, "row", "rows")} ${list(numbers)}`,
    column: (numbers) => `${plural(numbers.length, "column", "columns")} ${list(numbers)}`,
    blocks: [
      "the top left block",
      "the top block",
      "the top right block",
      "the left block",
      "the centre block",
      "the right block",
      "the bottom left block",
      "the bottom block",
      "the bottom right block",
    ],
    where: "Where to look",
    lookIn: (unit) => `Look at ${unit}.`,
    lookAt: (digit) => `Look at the cells where the ${digit} can go.`,
    lookFrom: (cell) => `Start from the framed cell, ${cell}.`,
    remove: (notes) => plural(notes, "Remove the struck note.", "Remove the struck notes."),
    wrong_digits: {
      title: "A digit is wrong",
      look: "A digit that you placed is not that of the solution.",
      reason: "Erase what is marked before going on.",
    },
    lost_notes: {
      title: "A note is missing",
      look: "In at least one cell, your notes leave out the right digit.",
      reason: "Where it is marked, put back every allowed digit.",
    },
    reveal: {
      title: "A leg up",
      look: "No known technique goes further. The framed cell can be revealed.",
      reason: "Here is this cell’s digit.",
    },
    lastCell: ({ digits, base }) => `Only the ${digits} is missing from ${base}.`,
    barred: ({ digits, base }) =>
      `In ${base}, the other cells already see the ${digits}: only this one is left for it.`,
    onePlace: ({ digits, base }) => `In ${base}, this is the last place for the ${digits}.`,
    surrounded: ({ digits }) =>
      `This cell’s row, column and block hold every digit but the ${digits}.`,
    oneDigit: ({ digits }) => `Only the ${digits} is left for this cell.`,
    confined: ({ digits, base, cover }) =>
      `In ${base}, the ${digits} must be in ${cover}, so that has no other.`,
    naked: ({ digits, size }) =>
      `These ${size} cells share ${digits}: their neighbours cannot have them.`,
    hidden: ({ digits, base, size }) =>
      `Digits ${digits} have only these ${size} cells in ${base}: nothing else fits there.`,
    fish: ({ digits, base, cover }) =>
      `In ${base}, the ${digits} fits only in ${cover}, so those have no other.`,
    wing: ({ gone }) =>
      `Whatever the pivot, in the thick frame, holds, one of the circled ${gone}s is true.`,
    ring: ({ digits }) => `With only ${digits} in these cells, there would be two solutions.`,
    escapes: {
      one_cell: "The cell in the thick frame takes another digit.",
      one_digit: "So the other note in the thick frames is true once.",
      subset: "So the thick frames share their other notes.",
      locked_digit: "Yet one of the two must be in a thick frame.",
    },
    chain: (first, last) =>
      `If the ${first} at the start, in the thick frame, is false, the chain forces the ${last} at the other end: one of the two is true.`,
  },
});

/** Units of one kind. */
function wordUnits(units: Unit[]): string {
  const [first] = units;
  if (!first) return "";
  if (first.kind === "block") return hintTexts.blocks[first.index] ?? "";
  const alike = units.filter((unit) => unit.kind === first.kind);
  return hintTexts[first.kind](alike.map((unit) => String(unit.index + 1)));
}

function wordLook(look: Look): string {
  if (look.kind === "in") return hintTexts.lookIn(wordUnits([look.unit]));
  return look.kind === "from"
    ? hintTexts.lookFrom(cellName(look.cell))
    : hintTexts.lookAt(look.digit);
}

function wordReason({ step, candidates }: Explained): string {
  const parts = {
    digits: list(step.digits.map(String)),
    base: wordUnits(step.base),
    cover: wordUnits(step.cover),
    gone: String(step.removed[0]?.digit),
    size: step.cells.length,
  };
  const { technique, escape } = step;
  if (escape) return `${hintTexts.ring(parts)} ${hintTexts.escapes[escape]}`;
  const [first, last] = [step.chain[0], step.chain.at(-1)];
  if (first && last) return hintTexts.chain(first.digit, last.digit);
  if (technique === "last_cell") return hintTexts.lastCell(parts);
  if (technique === "hidden_single") return hintTexts[candidates ? "onePlace" : "barred"](parts);
  if (technique === "naked_single") return hintTexts[candidates ? "oneDigit" : "surrounded"](parts);
  if (step.key.length > 0) return hintTexts.wing(parts);
  if (step.cover.length > 0) return hintTexts[step.cover.length > 1 ? "fish" : "confined"](parts);
  return hintTexts[technique.startsWith("naked") ? "naked" : "hidden"](parts);
}

export function wordStep(explained: Explained): string {
  const removed = explained.step.removed.length;
  return wordReason(explained) + (removed > 0 ? ` ${hintTexts.remove(removed)}` : "");
}

/** `spoken` names, for a screen reader, the cells that the drawing points at. */
export function wordHint(
  hint: Hint,
  stage: Stage,
): { title: string; text: string; spoken?: string } {
  if (hint.kind !== "step") {
    const { title, look, reason } = hintTexts[hint.kind];
    if (stage !== "reason") return { title, text: look };
    const spoken =
      hint.kind === "reveal"
        ? `${hint.digit}, ${cellName(hint.cell)}`
        : list(hint.cells.map(cellName));
    return { title, text: reason, spoken };
  }
  const { step, look } = hint.explained;
  const { name, gist } = techniques[step.technique];
  if (stage === "look") return { title: hintTexts.where, text: wordLook(look) };
  if (stage === "name") return { title: name, text: `${gist}. ${wordLook(look)}` };
  const settled = step.placed ? [step.placed] : step.removed;
  const spoken = list(settled.map(({ cell, digit }) => `${digit}, ${cellName(cell)}`));
  return { title: name, text: wordStep(hint.explained), spoken };
}
