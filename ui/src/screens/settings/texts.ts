import { catalogue } from "$lib/language";

export const texts = catalogue({
  fr: {
    theme: "Thème",
    language: "Langue",
    system: "Auto",
    light: "Clair",
    dark: "Sombre",
    vibration: "Vibrations",
  },
  en: {
    theme: "Theme",
    language: "Language",
    system: "Auto",
    light: "Light",
    dark: "Dark",
    vibration: "Vibration",
  },
});
