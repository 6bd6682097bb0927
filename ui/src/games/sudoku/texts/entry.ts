import type { Misread } from "$generated/sudoku";
import { catalogue, number } from "$lib/language";

export const entryTexts = catalogue({
  fr: {
    copying: { title: "Recopiez la grille.", text: "Chaque chiffre passe à la case suivante." },
    playable: "Une seule solution.",
    hardest: (technique: string) => `Technique la plus dure : ${technique}.`,
    beyond: "Elle dépasse les techniques des indices, qui révéleront parfois une case.",
    flaws: {
      repeats: { title: "Aucune solution.", text: "Un chiffre se répète dans les cases marquées." },
      no_solution: {
        title: "Aucune solution.",
        text: "L’un des chiffres marqués est mal recopié.",
      },
      several: {
        title: "Plusieurs solutions.",
        text: "Les cases marquées se remplissent de deux façons : il manque un chiffre.",
      },
      full: { title: "La grille est déjà remplie.", text: "Videz au moins une case." },
    },
    paste: "Coller",
    clear: "Vider",
    blank: "Case vide",
    play: "Jouer",
    replaced: "La grille précédente est effacée.",
    pasteTitle: "Coller une grille",
    fromFile: "Ouvrir un fichier",
    atLine: (line: number) => `Ligne ${line} :`,
    pickTitle: "Choisir une grille",
    previous: "Grille précédente",
    next: "Grille suivante",
    gridNumber: "Numéro de la grille",
    outOf: (grids: number) => `sur ${number(grids)}`,
    take: "Prendre cette grille",
    pasteDetail:
      "81 caractères ou neuf lignes, avec des points, des zéros ou des espaces pour les cases vides. Les fichiers .sdk, .sdm et HoDoKu se lisent aussi.",
    tooLong: (most: number) => `Ce texte dépasse ${number(most)} octets.`,
    stranger: (character: string) => `« ${character} » n’est ni un chiffre ni une case vide.`,
    cellCount: (found: number) => `Une grille a 81 cases ; ce texte en a ${number(found)}.`,
  },
  en: {
    copying: { title: "Copy the grid.", text: "Each digit moves on to the next cell." },
    playable: "Exactly one solution.",
    hardest: (technique) => `Hardest technique: ${technique}.`,
    beyond: "It is beyond the techniques of the hints, which will at times reveal a cell.",
    flaws: {
      repeats: { title: "No solution.", text: "A digit is repeated in the marked cells." },
      no_solution: { title: "No solution.", text: "One of the marked digits was miscopied." },
      several: {
        title: "Several solutions.",
        text: "The marked cells can be filled in two ways: a digit is missing.",
      },
      full: { title: "The grid is already full.", text: "Empty at least one cell." },
    },
    paste: "Paste",
    clear: "Clear",
    blank: "Empty cell",
    play: "Play",
    replaced: "The previous grid is cleared.",
    pasteTitle: "Paste a grid",
    fromFile: "Open a file",
    atLine: (line) => `Line ${line}:`,
    pickTitle: "Pick a grid",
    previous: "Previous grid",
    next: "Next grid",
    gridNumber: "Number of the grid",
    outOf: (grids) => `of ${number(grids)}`,
    take: "Take this grid",
    pasteDetail:
      "81 characters or nine lines, with dots, zeros or spaces for the empty cells. Files in .sdk, .sdm and HoDoKu form are read too.",
    tooLong: (most) => `This text is over ${number(most)} bytes.`,
    stranger: (character) => `“${character}” is neither a digit nor an empty cell.`,
    cellCount: (found) => `A grid has 81 cells; this text has ${number(found)}.`,
  },
});

export function wordMisread(cause: Misread): string {
  if (cause.kind === "too_long") return entryTexts.tooLong(cause.most);
  if (cause.kind === "stranger") return entryTexts.stranger(cause.character);
  return entryTexts.cellCount(cause.found);
}
