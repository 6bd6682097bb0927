import { catalogue, number, percent } from "$lib/language";

type Named = Record<string, string>;
const FRENCH_PACKS: Named = {
  fr: "le dictionnaire français",
  en: "le dictionnaire anglais",
  chess: "le moteur d’échecs",
};
const ENGLISH_PACKS: Named = {
  fr: "the French dictionary",
  en: "the English dictionary",
  chess: "the chess engine",
};
const named = (names: Named) => (pack: string) => names[pack.split("/")[0] ?? ""] ?? "Mallette";

export const texts = catalogue({
  fr: {
    pack: named(FRENCH_PACKS),
    downloading: (what: string) => `Téléchargement : ${what}`,
    noNetworkFor: (what: string) =>
      `Il faut du réseau, une seule fois, pour télécharger ${what}. Réessayez une fois connecté.`,
    noRoomFor: (what: string) =>
      `L’appareil est trop plein pour enregistrer ${what}. Libérez de la place, puis réessayez.`,
    outdated: "Une nouvelle version est arrivée. Fermez Mallette, puis rouvrez-la avec du réseau.",
    ready: "Prêt hors ligne",
    preparing: (share: number) => `Hors ligne : ${percent(share)}`,
    interrupted: "À télécharger",
    elsewhere: "Mallette est ouverte dans un autre onglet ou une autre fenêtre.",
    takeOver: "Continuer ici",
    lacks: {
      address:
        "Cette adresse n’est pas sécurisée, et le navigateur refuse d’y enregistrer vos parties. Ouvrez Mallette en https.",
      webAssembly:
        "Ce navigateur n’a pas WebAssembly, qui fait tourner les jeux. Mettez-le à jour, ou quittez son mode de protection renforcée.",
      storage:
        "Ce navigateur n’offre pas de stockage de fichiers (OPFS), et vos parties ne seraient pas enregistrées. Quittez la navigation privée, ou mettez-le à jour.",
    },
    installTitle: "Installer Mallette",
    installDetail: "Sur l’écran d’accueil, elle s’ouvre en plein écran, même sans réseau.",
    installOnSafari:
      "Touchez Partager, puis « Sur l’écran d’accueil ». Faites-le avant de jouer : les parties commencées dans Safari y restent.",
    install: "Installer",
    later: "Non merci",
    section: "Sur cet appareil",
    words: { fr: "Dictionnaire français", en: "Dictionnaire anglais" },
    toDownload: (bytes: number) => `Télécharger (${number(bytes / 1e6)} Mo)`,
    notPersistent:
      "Ce navigateur peut effacer vos parties s’il manque de place ou si vous ne jouez pas longtemps. Installez Mallette, et faites une sauvegarde de temps en temps.",
    backUp: "Faire une sauvegarde",
  },
  en: {
    pack: named(ENGLISH_PACKS),
    downloading: (what) => `Downloading ${what}`,
    noNetworkFor: (what) =>
      `A network is needed, just once, to download ${what}. Try again when you are online.`,
    noRoomFor: (what) =>
      `The device is too full to store ${what}. Free some space, then try again.`,
    outdated: "A new version is out. Close Mallette, then open it again while online.",
    ready: "Ready offline",
    preparing: (share) => `Offline: ${percent(share)}`,
    interrupted: "To download",
    elsewhere: "Mallette is open in another tab or window.",
    takeOver: "Continue here",
    lacks: {
      address:
        "This address is not secure, so the browser will not save your games. Open Mallette over https.",
      webAssembly:
        "This browser has no WebAssembly, which runs the games. Update it, or leave its lockdown mode.",
      storage:
        "This browser offers no file storage (OPFS), so your games would not be saved. Leave private browsing, or update it.",
    },
    installTitle: "Install Mallette",
    installDetail: "From the home screen it opens full screen, even with no network.",
    installOnSafari:
      "Tap Share, then “Add to Home Screen”. Do it before you play: games started in Safari stay there.",
    install: "Install",
    later: "No thanks",
    section: "On this device",
    words: { fr: "French dictionary", en: "English dictionary" },
    toDownload: (bytes) => `Download (${number(bytes / 1e6)} MB)`,
    notPersistent:
      "This browser may erase your games if it runs short of space or if you stay away for long. Install Mallette, and make a backup now and then.",
    backUp: "Make a backup",
  },
});
