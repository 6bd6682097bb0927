import { catalogue } from "$lib/language";

export const help = catalogue({
  fr: {
    goal: {
      title: "Le but",
      text: "Attaquer le roi adverse sans lui laisser d’issue : c’est l’échec et mat. Les Blancs commencent.",
    },
    draws: {
      title: "La partie nulle",
      text: "Par pat, d’un commun accord, à la troisième répétition d’une position, après cinquante coups sans prise ni coup de pion, ou s’il ne reste pas de quoi mater.",
    },
    clock: {
      title: "La pendule",
      text: "Elle démarre au premier coup. Qui n’a plus de temps perd, sauf si l’adversaire n’a pas de quoi mater.",
    },
    move: {
      title: "Jouer un coup",
      text: "Touchez une pièce : elle devient jaune et ses coups bleus. Touchez l’un d’eux, ou faites glisser la pièce. Pour roquer, déplacez le roi de deux cases.",
    },
    list: {
      title: "Revoir les coups",
      text: "Touchez un coup de la liste, ou Précédent et Suivant. R est le roi, D la dame, T la tour, F le fou et C le cavalier.",
    },
    hint: {
      title: "Indice et coup annulé",
      text: "L’indice dessine un bon coup et dit pourquoi. Une partie avec aide ne fixe aucun record.",
    },
    two: {
      title: "À deux",
      text: "Dans le menu, l’échiquier peut rester fixe, tourner à chaque coup ou se jouer face à face. Vous y trouvez aussi la nulle et l’abandon.",
    },
    keys: {
      title: "Au clavier",
      text: "Les flèches parcourent l’échiquier. Entrée prend une pièce puis la pose, Échap la lâche.",
    },
  },
  en: {
    goal: {
      title: "The goal",
      text: "Attack the enemy king and leave it no way out: that is checkmate. White moves first.",
    },
    draws: {
      title: "Draws",
      text: "By stalemate, by agreement, when a position stands for the third time, after fifty moves with no capture or pawn move, or when nothing is left to mate with.",
    },
    clock: {
      title: "The clock",
      text: "It starts with the first move. Whoever runs out of time loses, unless the opponent has nothing to mate with.",
    },
    move: {
      title: "Making a move",
      text: "Tap a piece: it turns yellow and its moves blue. Tap one of them, or drag the piece. To castle, move the king two squares.",
    },
    list: {
      title: "Looking back",
      text: "Tap a move in the list, or Previous and Next. K is the king, Q the queen, R the rook, B the bishop and N the knight.",
    },
    hint: {
      title: "Hints and take-backs",
      text: "A hint draws a good move and says why. An assisted game sets no record.",
    },
    two: {
      title: "Two players",
      text: "In the menu, the board can stay fixed, turn with each move or be played face to face. The draw offer and resignation are there too.",
    },
    keys: {
      title: "With a keyboard",
      text: "The arrows move over the board. Enter picks a piece up then puts it down, Escape lets go.",
    },
  },
});
