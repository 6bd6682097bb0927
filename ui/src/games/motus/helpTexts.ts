import { catalogue } from "$lib/language";

export const help = catalogue({
  fr: {
    example: "CANARD",
    goal: {
      title: "Un mot, six essais",
      text: "Sa première lettre est donnée. Chaque essai est un mot de la même longueur qui commence par elle.",
    },
    marks: {
      title: "Carré rouge, rond jaune",
      text: "Un carré rouge est bien placé. Un rond jaune est ailleurs dans le mot. Chaque lettre du mot ne compte qu’une fois.",
    },
    solo: { title: "En solo", text: "Un mot inconnu ou trop court ne coûte rien : corrigez-le." },
    duel: {
      title: "En duel",
      text: "Un mot trouvé vaut 50 points. Un mot refusé, le temps écoulé ou un sixième essai manqué passent la main. Qui la prend reçoit une lettre bonus et les essais restants, au moins un.",
    },
    lastChance: {
      title: "L’essai unique",
      text: "Qui prend la main avec un seul essai et le manque termine la grille, sans points, et commence la suivante. Sinon, qui trouve commence.",
    },
    keys: {
      title: "Le clavier se souvient",
      text: "Tapez le mot, avec ou sans sa première lettre, puis validez. Chaque touche montre ce que vous savez d’elle.",
    },
    found: {
      title: "Les lettres trouvées",
      text: "Elles sont rappelées en clair : tapez par-dessus. Si elles terminent le mot, validez sans les retaper.",
    },
    physical: {
      title: "Avec un vrai clavier",
      text: "Les accents sont acceptés. Espace garde une lettre trouvée, Entrée valide.",
    },
    clock: {
      title: "Le temps",
      text: "En duel, il part quand vous avez l’appareil et s’arrête si vous quittez l’écran.",
    },
    tones: {
      title: "Trois notes",
      text: "Aiguë : bien placée. Moyenne : ailleurs. Grave : absente. Le menu active ou coupe les sons.",
    },
  },
  en: {
    example: "CANARY",
    goal: {
      title: "One word, six tries",
      text: "Its first letter is given. Each try is a word of the same length that starts with it.",
    },
    marks: {
      title: "Red square, yellow circle",
      text: "A red square is in place. A yellow circle is elsewhere in the word. Each letter of the word counts only once.",
    },
    solo: { title: "Solo", text: "An unknown or short word costs nothing: correct it." },
    duel: {
      title: "Duel",
      text: "A word scores 50. A refused word, running out of time or a wrong sixth try passes the hand. Whoever takes it gets a bonus letter and the tries left, at least one.",
    },
    lastChance: {
      title: "The single try",
      text: "Taking the hand with a single try and missing ends the grid with no score, and that player starts the next. Otherwise the finder starts.",
    },
    keys: {
      title: "The keyboard remembers",
      text: "Type the word, with or without its first letter, then send it. Each key shows what you know of it.",
    },
    found: {
      title: "Letters found",
      text: "They are recalled in a lighter shade: type over them. If they end the word, send it without typing them.",
    },
    physical: {
      title: "With a real keyboard",
      text: "Accents are accepted. Space keeps a found letter and Enter sends the word.",
    },
    clock: {
      title: "Time",
      text: "In a duel it starts when you have the device and stops if you leave the screen.",
    },
    tones: {
      title: "Three tones",
      text: "High: in place. Middle: elsewhere. Low: absent. The menu turns sounds on or off.",
    },
  },
});
