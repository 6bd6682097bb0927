import { catalogue } from "$lib/language";

export const texts = catalogue({
  fr: {
    example: {
      first: "JEU",
      second: "JEUX",
      crossing: "AXE",
      blank: "JeU",
      sum: "(8+1+1)×2 = 20",
    },
    rules: {
      goal: {
        title: "Formez des mots",
        text: "Posez vos lettres sur une seule ligne ou colonne, sans trou. Le premier mot passe par l’étoile, qui le double. Le plus haut score gagne.",
      },
      cross: {
        title: "Croisez-les",
        text: "Chaque mot suivant touche une lettre déjà posée. Tous les mots formés doivent exister, et tous marquent.",
      },
      premiums: {
        title: "Visez les cases de couleur",
        text: "Elles multiplient une lettre ou tout le mot, seulement au tour où on les couvre.",
      },
      bonus: {
        title: "Scrabble et jokers",
        text: "Poser vos sept lettres rapporte 50 points de plus. Un joker remplace toute lettre et vaut 0.",
      },
      skip: {
        title: "Échanger, passer",
        text: "Vous pouvez passer, ou échanger des lettres tant que le sac en contient sept. En mode strict, un mot refusé coûte le tour.",
      },
      end: {
        title: "La fin",
        text: "Le sac est vide et quelqu’un pose sa dernière lettre : les autres lui donnent la valeur des leurs. Avec la fin simple, on s’arrête dès qu’un chevalet ne peut être complété, et les autres perdent la leur. Trois tours sans un mot arrêtent aussi la partie.",
      },
      duplicate: {
        title: "Duplicate",
        text: "Tout le monde cherche sur le même tirage et marque son propre mot, 0 s’il est refusé. Le meilleur coup possible, le top, est ensuite posé. Votre résultat est votre part du top.",
      },
    },
    controls: {
      drag: {
        title: "Glisser",
        text: "La lettre flotte au-dessus du doigt et sa case s’allume. Lâchée sur une case prise, elle va sur la plus proche. Glissez aussi pour ranger le chevalet.",
      },
      tap: {
        title: "Toucher",
        text: "Touchez une lettre, puis sa case. Plus rapide : touchez la première case (encore une fois pour descendre), puis vos lettres dans l’ordre.",
      },
      back: {
        title: "Reprendre une lettre",
        text: "Touchez-la deux fois, ou touchez sa place sur le chevalet. « Rappeler » les reprend toutes.",
      },
      zoom: {
        title: "Zoomer",
        text: "Pincez ou touchez deux fois le plateau, puis faites-le glisser.",
      },
      define: {
        title: "Définitions",
        text: "Touchez un mot du plateau pour son sens. Vous pouvez y bannir un mot, ou en accepter un que le dictionnaire refuse.",
      },
      keys: {
        title: "Au clavier",
        text: "Cliquez une case ou prenez les flèches, puis tapez le mot. Espace change de sens, « ? » pose un joker, Retour arrière reprend une lettre, Échap les reprend toutes, Entrée joue.",
      },
    },
  },
  en: {
    example: {
      first: "FOE",
      second: "FOES",
      crossing: "ASK",
      blank: "FoE",
      sum: "(4+1+1)×2 = 12",
    },
    rules: {
      goal: {
        title: "Make words",
        text: "Lay your tiles in one row or column, with no gap. The first word covers the star, which doubles it. The highest score wins.",
      },
      cross: {
        title: "Cross them",
        text: "Each later word touches a tile on the board. Every word formed must be valid, and every one scores.",
      },
      premiums: {
        title: "Aim for the coloured squares",
        text: "They multiply a letter or the whole word, only in the turn they are covered.",
      },
      bonus: {
        title: "Bingos and blanks",
        text: "Laying all seven tiles earns 50 more. A blank stands for any letter and is worth 0.",
      },
      skip: {
        title: "Exchange, pass",
        text: "You may pass, or exchange tiles while the bag holds seven. Under the strict option a bad word costs the turn.",
      },
      end: {
        title: "The end",
        text: "The bag is empty and someone lays their last tile: the others give them the value of their racks. The simple end comes as soon as a rack cannot be refilled, and the others lose the value of theirs. Three rounds with no word also end the game.",
      },
      duplicate: {
        title: "Duplicate",
        text: "Everyone works on the same rack and scores their own word, 0 if it is invalid. The best possible play, the top, then goes on the board. Your result is your share of the top.",
      },
    },
    controls: {
      drag: {
        title: "Drag",
        text: "The tile floats above your finger and its square lights up. Dropped on a taken square, it goes to the nearest free one. Drag to sort the rack too.",
      },
      tap: {
        title: "Tap",
        text: "Tap a tile, then its square. Quicker: tap the first square (once more to go down), then your tiles in order.",
      },
      back: {
        title: "Take a tile back",
        text: "Tap it twice, or tap its place on the rack. “Recall” takes them all back.",
      },
      zoom: { title: "Zoom", text: "Pinch or double-tap the board, then drag it." },
      define: {
        title: "Definitions",
        text: "Tap a word on the board for its meaning. There you can ban a word, or accept one that the dictionary refuses.",
      },
      keys: {
        title: "With a keyboard",
        text: "Click a square or use the arrows, then type the word. Space turns, “?” lays a blank, Backspace takes a tile back, Escape takes them all, Enter plays.",
      },
    },
  },
});

/** The letters of both examples; E and A are worth the same in both sets. */
export const VALUES = { J: 8, E: 1, U: 1, X: 10, A: 1, F: 4, O: 1, S: 1, K: 5 };
