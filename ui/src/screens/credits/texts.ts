import { catalogue } from "$lib/language";

export const texts = catalogue({
  fr: {
    title: "Crédits et licences",
    about: "Mallette est un logiciel libre, sous licence MIT. Ses pièces d’échecs aussi.",
    adapted:
      "Les listes et les définitions sont filtrées et abrégées. Ce ne sont pas les listes officielles.",
    groups: { words: "Mots", look: "Dessin", code: "Logiciels" },
    uses: {
      frenchWords: "Mots et grammaire du français",
      frenchFrequencies: "Fréquences du français",
      frenchMeanings: "Définitions en français",
      englishWords: "Mots anglais",
      englishFrequencies: "Fréquences de l’anglais",
      englishMeanings: "Définitions en anglais",
      titleFont: "Police des titres et des lettres",
      textFont: "Police du texte",
      icons: "Icônes",
      shell: "Fenêtre de l’application",
      screens: "Écrans",
      storage: "Sauvegardes",
      chessMoves: "Coups d’échecs",
      chessTeacher: "Notes qui ont entraîné le robot d’échecs",
    },
  },
  en: {
    title: "Credits and licences",
    about: "Mallette is free software, under the MIT licence. So are its chess pieces.",
    adapted:
      "The lists and definitions are filtered and shortened. They are not the official lists.",
    groups: { words: "Words", look: "Artwork", code: "Software" },
    uses: {
      frenchWords: "French words and grammar",
      frenchFrequencies: "French frequencies",
      frenchMeanings: "French definitions",
      englishWords: "English words",
      englishFrequencies: "English frequencies",
      englishMeanings: "English definitions",
      titleFont: "Typeface of titles and tiles",
      textFont: "Typeface of the text",
      icons: "Icons",
      shell: "The app’s window",
      screens: "Screens",
      storage: "Saved games",
      chessMoves: "Chess moves",
      chessTeacher: "Scores that trained the chess bot",
    },
  },
});
