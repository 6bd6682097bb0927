import { catalogue } from "$lib/language";

export const texts = catalogue({
  fr: {
    qualityUnit: "de coups sûrs",
    size: "Taille de la grille",
    align: "Marques à aligner",
    starts: "X, commence",
    grid: (size: number) => `Grille de ${size} sur ${size}`,
    place: (size: number, cell: number) =>
      `ligne ${Math.floor(cell / size) + 1}, colonne ${(cell % size) + 1}`,
    free: "libre",
    goal: (align: number) => `${align} à la suite`,
    played: (name: string, place: string) => `${name} joue ${place}`,
    undo: "Annuler le coup",
    undone: "Coup annulé",
    aligned: (align: number) => `${align} marques alignées`,
    full: "La grille est pleine",
    move: (number: number) => `Coup ${number}`,
    better: (place: string) => `Il fallait jouer ${place}, en pointillés.`,
    perfect: "Aucune erreur : personne ne pouvait faire mieux.",
    noBlunder: "Aucune victoire ni parade immédiate n’a été manquée.",
    faults: {
      missed_win: "Une case gagnait tout de suite.",
      missed_block: "Il restait une ligne adverse à bloquer.",
      missed_forced_win: "Une suite de menaces gagnait à coup sûr.",
      allowed_forced_win: "Ce coup laisse une victoire forcée à l’adversaire.",
    },
    bots: [
      "Oublie souvent de bloquer.",
      "Bloque toujours, mais tombe dans les pièges.",
      "Parfait jusqu’à 4×4, redoutable au-delà.",
    ],
    refusals: {
      bad_size: "La grille a de 3 à 10 cases de côté.",
      bad_alignment: "Cet alignement ne tient pas dans la grille.",
      not_your_turn: "Ce n’est pas à vous.",
      off_the_grid: "Cette case n’existe pas.",
      cell_taken: "Cette case est prise.",
      nothing_to_undo: "Il n’y a rien à annuler.",
      game_over: "La partie est finie.",
      game_not_over: "La partie n’est pas finie.",
    },
    rules: {
      line: {
        title: "Alignez trois marques",
        text: "X commence, puis on joue à tour de rôle. Une ligne, une colonne ou une diagonale gagne.",
      },
      draw: { title: "Grille pleine", text: "Sans alignement, la partie est nulle." },
      fork: {
        title: "La double menace",
        text: "Préparez deux lignes à la fois : l’adversaire ne peut en bloquer qu’une.",
      },
      large: {
        title: "Plus grand",
        text: "Jusqu’à 10×10, avec trois, quatre ou cinq marques à aligner. À la revanche, l’autre commence.",
      },
    },
    controls: {
      touch: {
        title: "Touchez une case",
        text: "Une case prise est refusée, sans perdre le tour.",
      },
      digits: {
        title: "Chiffres",
        text: "Sur 3×3, chaque chiffre joue sa case, comme sur un pavé numérique.",
      },
      arrows: {
        title: "Flèches et Entrée",
        text: "Les flèches déplacent le curseur, Entrée joue.",
      },
      undo: {
        title: "Annuler",
        text: "Contre un robot, le bouton ou la touche U reprend votre coup et sa réponse.",
      },
    },
  },
  en: {
    qualityUnit: "safe moves",
    size: "Grid size",
    align: "Marks in a row",
    starts: "X, starts",
    grid: (size) => `${size} by ${size} grid`,
    place: (size, cell) => `row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}`,
    free: "free",
    goal: (align) => `${align} in a row`,
    played: (name, place) => `${name} plays ${place}`,
    undo: "Undo move",
    undone: "Move undone",
    aligned: (align) => `${align} marks in a row`,
    full: "The grid is full",
    move: (number) => `Move ${number}`,
    better: (place) => `The move was ${place}, shown dotted.`,
    perfect: "No mistake: nobody could have done better.",
    noBlunder: "No immediate win or block was missed.",
    faults: {
      missed_win: "One cell won at once.",
      missed_block: "The opponent had a line to block.",
      missed_forced_win: "A series of threats won by force.",
      allowed_forced_win: "This move gives the opponent a forced win.",
    },
    bots: [
      "Often forgets to block.",
      "Always blocks, but falls into traps.",
      "Perfect up to 4×4, fearsome beyond.",
    ],
    refusals: {
      bad_size: "A grid is 3 to 10 cells wide.",
      bad_alignment: "That line does not fit the grid.",
      not_your_turn: "It is not your turn.",
      off_the_grid: "There is no such cell.",
      cell_taken: "That cell is taken.",
      nothing_to_undo: "There is nothing to undo.",
      game_over: "The game is over.",
      game_not_over: "The game is not over.",
    },
    rules: {
      line: {
        title: "Line up three marks",
        text: "X starts, then players take turns. A row, a column or a diagonal wins.",
      },
      draw: { title: "A full grid", text: "With no line, the game is a draw." },
      fork: {
        title: "The double threat",
        text: "Prepare two lines at once: your opponent can block only one.",
      },
      large: {
        title: "Go larger",
        text: "Up to 10×10, with three, four or five in a row. In a rematch the other player starts.",
      },
    },
    controls: {
      touch: { title: "Tap a cell", text: "A taken cell is refused and costs no turn." },
      digits: { title: "Digits", text: "On 3×3 each digit plays its cell, as on a keypad." },
      arrows: { title: "Arrows and Enter", text: "The arrows move the cursor and Enter plays." },
      undo: {
        title: "Undo",
        text: "Against a bot, the button or the U key takes back your move and its reply.",
      },
    },
  },
});
