import type { texts } from "./texts";

export interface Source {
  name: string;
  use: keyof typeof texts.uses;
  authors: string;
  address: string;
  licence: string;
  /** The licence in full, loaded when it is shown, or where to read it. */
  terms?: string | (() => Promise<{ default: string }>);
}

const CC_BY_SA_4 = { licence: "CC BY-SA 4.0", terms: "creativecommons.org/licenses/by-sa/4.0" };

const CC0 = { licence: "CC0 1.0", terms: "creativecommons.org/publicdomain/zero/1.0" };

export const sources: Record<keyof typeof texts.groups, Source[]> = {
  words: [
    {
      name: "Grammalecte 7.0",
      use: "frenchWords",
      authors: "Olivier R., Dicollecte",
      address: "grammalecte.net",
      licence: "MPL 2.0",
      terms: () => import("../../../../dictionaries/licences/MPL-2.0.txt?raw"),
    },
    {
      name: "Lexique 3.83",
      use: "frenchFrequencies",
      authors: "Boris New, Christophe Pallier",
      address: "lexique.org",
      ...CC_BY_SA_4,
    },
    {
      name: "Wiktionnaire",
      use: "frenchMeanings",
      authors: "Les contributeurs du Wiktionnaire",
      address: "fr.wiktionary.org",
      ...CC_BY_SA_4,
    },
    {
      name: "Wordnik",
      use: "englishWords",
      authors: "Wordnik",
      address: "wordnik.com",
      licence: "MIT",
      terms: () => import("../../../../dictionaries/licences/Wordnik.txt?raw"),
    },
    {
      name: "SCOWL",
      use: "englishFrequencies",
      authors: "Kevin Atkinson",
      address: "wordlist.sourceforge.net",
      licence: "SCOWL",
      terms: () => import("../../../../dictionaries/licences/SCOWL.txt?raw"),
    },
    {
      name: "WordNet 3.0",
      use: "englishMeanings",
      authors: "Princeton University",
      address: "wordnet.princeton.edu",
      licence: "WordNet 3.0",
      terms: () => import("../../../../dictionaries/licences/WordNet.txt?raw"),
    },
    {
      name: "Open English WordNet 2024",
      use: "englishMeanings",
      authors: "John McCrae et al.",
      address: "en-word.net",
      licence: "CC BY 4.0",
      terms: "creativecommons.org/licenses/by/4.0",
    },
  ],
  look: [
    {
      name: "Fraunces",
      use: "titleFont",
      authors: "The Fraunces Project Authors",
      address: "github.com/undercasetype/Fraunces",
      licence: "SIL OFL 1.1",
      terms: () => import("../../../../node_modules/@fontsource-variable/fraunces/LICENSE?raw"),
    },
    {
      name: "Figtree",
      use: "textFont",
      authors: "The Figtree Project Authors",
      address: "github.com/erikdkennedy/figtree",
      licence: "SIL OFL 1.1",
      terms: () => import("../../../../node_modules/@fontsource-variable/figtree/LICENSE?raw"),
    },
    {
      name: "Lucide",
      use: "icons",
      authors: "Lucide Contributors",
      address: "lucide.dev",
      licence: "ISC",
      terms: () => import("../../../../node_modules/@lucide/svelte/LICENSE?raw"),
    },
  ],
  code: [
    {
      name: "Tauri",
      use: "shell",
      authors: "Tauri Apps Contributors",
      address: "tauri.app",
      licence: "MIT / Apache 2.0",
    },
    {
      name: "Svelte",
      use: "screens",
      authors: "Svelte Contributors",
      address: "svelte.dev",
      licence: "MIT",
      terms: () => import("../../../../node_modules/svelte/LICENSE.md?raw"),
    },
    {
      name: "SQLite",
      use: "storage",
      authors: "D. Richard Hipp",
      address: "sqlite.org",
      licence: "Public domain",
    },
    {
      name: "cozy-chess",
      use: "chessMoves",
      authors: "analog-hors",
      address: "github.com/analog-hors/cozy-chess",
      licence: "MIT",
    },
    {
      name: "Stockfish NNUE",
      use: "chessTeacher",
      authors: "The Stockfish developers",
      address: "tests.stockfishchess.org/nns",
      ...CC0,
    },
    {
      name: "Lichess",
      use: "chessNames",
      authors: "The Lichess contributors",
      address: "database.lichess.org",
      ...CC0,
    },
    {
      name: "FSRS",
      use: "repetition",
      authors: "Open Spaced Repetition",
      address: "github.com/open-spaced-repetition/fsrs-rs",
      licence: "BSD 3-Clause",
    },
    {
      name: "skillratings",
      use: "ratings",
      authors: "atomflunder",
      address: "github.com/atomflunder/skillratings",
      licence: "MIT / Apache 2.0",
    },
  ],
};
