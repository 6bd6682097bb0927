import type { Fault, Refusal } from "$generated/chess";
import { catalogue } from "$lib/language";

const texts = catalogue({
  fr: {
    plain: {
      finished_position: "Dans cette position, la partie est déjà finie.",
      bad_clock: "Choisissez une autre durée de pendule.",
      game_over: "La partie est finie.",
      not_your_turn: "Ce n’est pas à vous.",
      not_your_piece: "Choisissez une de vos pièces.",
      illegal_move: "Cette pièce ne peut pas aller là.",
      king_in_check: "Votre roi serait en échec.",
      needs_promotion: "Choisissez la pièce de promotion.",
      nothing_to_take_back: "Aucun coup à annuler.",
      offer_pending: "La proposition de nulle attend sa réponse.",
      no_offer: "Personne n’a proposé la nulle.",
      already_offered: "Jouez avant de proposer à nouveau la nulle.",
      no_clock: "La pendule ne tourne pas.",
      hint_not_taken: "Le bilan attend la fin de la partie.",
      no_such_move: "Ce coup n’existe pas.",
      no_such_lesson: "Cette leçon n’existe pas.",
    },
    tooLarge: (games: number, megabytes: number) =>
      `Un import compte au plus ${games} parties et ${megabytes} Mo.`,
    badFen: (cause: string) => `FEN invalide : ${cause}.`,
    fen: {
      placement: "il faut huit rangées de huit cases",
      kings: "il faut un roi par camp, sans qu’ils se touchent",
      impossible: "trop de pièces, un pion sur une rangée du bord, ou un échec impossible",
      turn: "le trait s’écrit w ou b",
      castling: "les roques s’écrivent KQkq ou -",
      en_passant: "la case de prise en passant est impossible",
      counters: "elle finit par deux nombres",
    },
    inGame: (game: number, line: number, cause: string) =>
      `Partie ${game}, ligne ${line} : ${cause}`,
    move: (move: string, cause: string) => `le coup « ${move} » ${cause}.`,
    moveFaults: {
      unreadable: "est illisible",
      illegal: "est illégal",
      ambiguous: "est ambigu",
      needs_promotion: "ne nomme pas la pièce de promotion",
    },
    variant: (name: string) => `la variante « ${name} » n’est pas gérée.`,
    unclosed_comment: "un commentaire n’est pas fermé.",
    unbalanced_variation: "une parenthèse est seule.",
    variations_too_deep: (limit: number) => `plus de ${limit} variantes imbriquées.`,
    too_many_moves: (limit: number) => `plus de ${limit} coups.`,
  },
  en: {
    plain: {
      finished_position: "In that position the game is already over.",
      bad_clock: "Choose another time for the clock.",
      game_over: "The game is over.",
      not_your_turn: "It is not your turn.",
      not_your_piece: "Choose one of your own pieces.",
      illegal_move: "That piece cannot go there.",
      king_in_check: "Your king would be in check.",
      needs_promotion: "Choose the piece to promote to.",
      nothing_to_take_back: "There is no move to take back.",
      offer_pending: "The offer of a draw awaits its answer.",
      no_offer: "No draw has been offered.",
      already_offered: "Make a move before offering a draw again.",
      no_clock: "The clock is not running.",
      hint_not_taken: "The review waits for the end of the game.",
      no_such_move: "There is no such move.",
      no_such_lesson: "There is no such lesson.",
    },
    tooLarge: (games, megabytes) => `An import holds at most ${games} games and ${megabytes} MB.`,
    badFen: (cause) => `Invalid FEN: ${cause}.`,
    fen: {
      placement: "it needs eight ranks of eight squares",
      kings: "it needs one king a side, not touching",
      impossible: "too many pieces, a pawn on an end rank, or an impossible check",
      turn: "the side to move is w or b",
      castling: "castling rights are KQkq or -",
      en_passant: "the en-passant square is impossible",
      counters: "it ends with two numbers",
    },
    inGame: (game, line, cause) => `Game ${game}, line ${line}: ${cause}`,
    move: (move, cause) => `the move “${move}” ${cause}.`,
    moveFaults: {
      unreadable: "cannot be read",
      illegal: "is illegal",
      ambiguous: "is ambiguous",
      needs_promotion: "names no piece to promote to",
    },
    variant: (name) => `the variant “${name}” is not supported.`,
    unclosed_comment: "a comment is not closed.",
    unbalanced_variation: "a parenthesis has no match.",
    variations_too_deep: (limit) => `more than ${limit} nested variations.`,
    too_many_moves: (limit) => `more than ${limit} moves.`,
  },
});

function wordFault(fault: Fault): string {
  switch (fault.kind) {
    case "move": {
      const move = `${fault.number}${fault.side === "white" ? "." : "…"} ${fault.text}`;
      return texts.move(move, texts.moveFaults[fault.cause]);
    }
    case "fen":
      return texts.badFen(texts.fen[fault.cause]);
    case "variant":
      return texts.variant(fault.name);
    default:
      return "limit" in fault ? texts[fault.kind](fault.limit) : texts[fault.kind];
  }
}

export function wordRefusal(refusal: Refusal): string {
  switch (refusal.kind) {
    case "bad_pgn":
      return texts.inGame(refusal.error.game, refusal.error.line, wordFault(refusal.error.fault));
    case "bad_fen":
      return texts.badFen(texts.fen[refusal.cause]);
    case "too_large":
      return texts.tooLarge(refusal.games, refusal.megabytes);
    default:
      return texts.plain[refusal.kind];
  }
}
