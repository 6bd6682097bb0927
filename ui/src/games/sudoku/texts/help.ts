import { catalogue } from "$lib/language";

export const helpTexts = catalogue({
  fr: {
    goal: {
      title: "De 1 à 9, une seule fois",
      text: "Remplissez la grille pour que chaque ligne, chaque colonne et chaque bloc contienne tous les chiffres de 1 à 9. Il n’y a qu’une solution, et rien à deviner.",
    },
    hearts: {
      title: "Trois cœurs, ou libre",
      text: "Un chiffre faux n’est pas posé et coûte un cœur, qu’annuler ne rend pas. Au troisième, la partie est perdue : vous pouvez recommencer, voir la solution ou continuer, sans record. En mode libre, seuls les conflits sont signalés.",
    },
    levels: {
      title: "Cinq niveaux",
      text: "De facile à expert, il y a 32, 42, 52 puis 62 cases vides, et des techniques de plus en plus fines. Une grille diabolique demande un poisson, une aile ou une chaîne.",
    },
    hints: {
      title: "Des indices par étapes",
      text: "Un indice dit où regarder, puis nomme la technique, puis la dessine. Arrêtez-vous dès que vous voyez. Une partie avec indice n’établit pas de record.",
    },
    placing: {
      title: "Poser un chiffre",
      text: "Touchez une case, puis un chiffre. Avec « Chiffre d’abord », dans le menu, touchez un chiffre puis toutes ses cases. Sous chaque touche figure le nombre de chiffres à poser.",
    },
    notes: {
      title: "Prendre des notes",
      text: "« Notes » écrit les chiffres en petit. « Remplir les notes », dans le menu, écrit tous les chiffres possibles. Un chiffre posé efface ses notes de la ligne, de la colonne et du bloc.",
    },
    jolts: {
      title: "Dans les secousses",
      text: "Avec « Confirmer chaque chiffre », rien n’est posé avant que vous ayez validé.",
    },
    pause: {
      title: "Faire une pause",
      text: "La pause arrête le temps et cache la grille. Elle se met d’elle-même quand vous quittez l’écran.",
    },
    keyboard: {
      title: "Au clavier",
      text: "Flèches : case. 1 à 9 : chiffre. 0 ou Suppr : effacer. Entrée : confirmer. N : notes. F : remplir les notes. U : annuler. Y : rétablir. H : indice. P : pause.",
    },
  },
  en: {
    goal: {
      title: "1 to 9, once each",
      text: "Fill the grid so that each row, each column and each block holds all the digits from 1 to 9. There is one solution, and nothing to guess.",
    },
    hearts: {
      title: "Three hearts, or free",
      text: "A wrong digit is not placed and costs a heart, which undo does not give back. With no heart left the game is lost: you can start again, see the solution or go on, for no record. In free mode only conflicts are shown.",
    },
    levels: {
      title: "Five levels",
      text: "From easy to expert there are 32, 42, 52, then 62 empty cells, and ever finer techniques. A diabolic grid takes a fish, a wing or a chain.",
    },
    hints: {
      title: "Hints in stages",
      text: "A hint says where to look, then names the technique, then draws it. Stop as soon as you see it. A game with a hint sets no record.",
    },
    placing: {
      title: "Placing a digit",
      text: "Tap a cell, then a digit. With “Digit first”, in the menu, tap a digit, then all its cells. Each key shows how many are left to place.",
    },
    notes: {
      title: "Taking notes",
      text: "“Notes” writes digits small. “Fill in the notes”, in the menu, writes every allowed digit. A placed digit clears its notes from the row, the column and the block.",
    },
    jolts: {
      title: "On a bumpy ride",
      text: "With “Confirm each digit”, nothing is placed until you say so.",
    },
    pause: {
      title: "Taking a break",
      text: "A pause stops the time and hides the grid. It starts by itself when you leave the screen.",
    },
    keyboard: {
      title: "On a keyboard",
      text: "Arrows: cell. 1 to 9: digit. 0 or Delete: erase. Enter: confirm. N: notes. F: fill in the notes. U: undo. Y: redo. H: hint. P: pause.",
    },
  },
});
