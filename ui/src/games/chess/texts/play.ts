import { catalogue } from "$lib/language";

interface Question {
  title: string;
  text: string;
  yes: string;
}

/** Given the name of who holds the device, then their opponent's. */
type Questions = Record<"takeBack" | "draw" | "resign", (me: string, other: string) => Question>;

export const texts = catalogue({
  fr: {
    bots: [
      "Pour vos premières parties",
      "Oublie souvent ses pièces",
      "Voit les menaces simples",
      "Prévoit un coup ou deux",
      "Punit les étourderies",
      "Se trompe rarement",
      "Calcule loin",
      "Toute la force du moteur",
    ],
    tutorial: "Apprendre à jouer",
    tutorialDetail: "De petites positions à résoudre",
    clock: "Pendule, en minutes",
    noClock: "Sans",
    increment: "Secondes ajoutées par coup",
    seating: "Échiquier",
    seatings: {
      fixed: { label: "Fixe", detail: "Les Blancs restent en bas." },
      turning: { label: "Tournant", detail: "Il se tourne vers qui doit jouer." },
      facing: { label: "Face à face", detail: "L’appareil est posé entre vous." },
    },
    confirmMoves: "Confirmer chaque coup",
    letters: "Lettres des pièces",
    fromPosition: "Partir d’une position",
    fen: "Collez une position FEN",
    playPosition: "Jouer cette position",
    yourTurn: "À vous de jouer",
    thinking: (name: string) => `${name} réfléchit…`,
    check: "Échec !",
    browsing: "Position passée. Avancez pour revenir à la partie.",
    taken: (pieces: string) => `Prises : ${pieces}`,
    play: "Jouer",
    takeBack: "Annuler",
    takenBack: "Coup annulé",
    hint: "Indice",
    hintTitle: "Indice :",
    flip: "Retourner l’échiquier",
    offerDraw: "Proposer la nulle",
    offers: (name: string) => `${name} propose la nulle`,
    declines: (name: string) => `${name} refuse la nulle.`,
    accept: "Accepter",
    decline: "Refuser",
    resign: "Abandonner",
    drawn: "Partie nulle",
    questions: {
      takeBack: (me, other) => ({
        title: "Annuler le coup ?",
        text: `${other} rejouera son dernier coup, si ${me} l’accepte.`,
        yes: "D’accord",
      }),
      draw: (_, other) => ({
        title: "Proposer la nulle ?",
        text: `Si ${other} accepte, la partie s’arrête.`,
        yes: "Proposer",
      }),
      resign: (me, other) => ({
        title: "Abandonner ?",
        text: `${me} abandonne et ${other} gagne la partie.`,
        yes: "Abandonner",
      }),
    } satisfies Questions as Questions,
    facts: {
      checkmates: "Mats donnés",
      quickestMate: "Mat le plus rapide, en coups",
      movesPerGame: "Coups par partie",
    },
  },
  en: {
    bots: [
      "For your first games",
      "Often forgets its pieces",
      "Sees simple threats",
      "Looks a move or two ahead",
      "Punishes slips",
      "Seldom goes wrong",
      "Calculates far",
      "The engine at full strength",
    ],
    tutorial: "Learn to play",
    tutorialDetail: "Small positions to solve",
    clock: "Clock, in minutes",
    noClock: "None",
    increment: "Seconds added each move",
    seating: "Board",
    seatings: {
      fixed: { label: "Fixed", detail: "White stays at the bottom." },
      turning: { label: "Turning", detail: "It turns to whoever must play." },
      facing: { label: "Face to face", detail: "The device lies between you." },
    },
    confirmMoves: "Confirm each move",
    letters: "Piece letters",
    fromPosition: "Start from a position",
    fen: "Paste a FEN position",
    playPosition: "Play this position",
    yourTurn: "Your move",
    thinking: (name) => `${name} is thinking…`,
    check: "Check!",
    browsing: "An earlier position. Step forward to return to the game.",
    taken: (pieces) => `Captured: ${pieces}`,
    play: "Play",
    takeBack: "Take back",
    takenBack: "Move taken back",
    hint: "Hint",
    hintTitle: "Hint:",
    flip: "Flip the board",
    offerDraw: "Offer a draw",
    offers: (name) => `${name} offers a draw`,
    declines: (name) => `${name} declines the draw.`,
    accept: "Accept",
    decline: "Decline",
    resign: "Resign",
    drawn: "Draw",
    questions: {
      takeBack: (me, other) => ({
        title: "Take the move back?",
        text: `${other} plays the last move again, if ${me} agrees.`,
        yes: "Agreed",
      }),
      draw: (_, other) => ({
        title: "Offer a draw?",
        text: `If ${other} accepts, the game ends.`,
        yes: "Offer",
      }),
      resign: (me, other) => ({
        title: "Resign?",
        text: `${me} resigns and ${other} wins the game.`,
        yes: "Resign",
      }),
    },
    facts: {
      checkmates: "Checkmates",
      quickestMate: "Quickest mate, in moves",
      movesPerGame: "Moves a game",
    },
  },
});
