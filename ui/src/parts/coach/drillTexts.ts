import { catalogue, number } from "$lib/language";

export const texts = catalogue({
  fr: {
    player: "Qui s’entraîne ?",
    endless: "Sans fin, à votre niveau",
    known: (known: number, all: number) => `Acquis : ${number(known)} sur ${number(all)}`,
    done: "réussi",
  },
  en: {
    player: "Who is training?",
    endless: "Without end, at your level",
    known: (known, all) => `Known: ${number(known)} of ${number(all)}`,
    done: "done",
  },
});
