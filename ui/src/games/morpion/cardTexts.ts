import { catalogue } from "$lib/language";

export const cardTexts = catalogue({
  fr: { tagline: "De 3×3 à 10×10", bots: ["Étourdi", "Prudent", "Stratège"] },
  en: { tagline: "From 3×3 to 10×10", bots: ["Dreamer", "Careful", "Strategist"] },
});
