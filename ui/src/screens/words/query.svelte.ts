import { preference } from "$lib/preferences.svelte";

export const MODES = ["check", "rack", "pattern", "short"] as const;

export const lexicon = preference<string>("words.lexicon", "fr");

/** What is being looked for. It outlives the screen, so that one comes back to the same list. */
export const query = $state({
  mode: "check" as (typeof MODES)[number],
  typed: { check: "", rack: "", pattern: "" },
  extra: 0,
  isCostly: false,
  letter: null as string | null,
});
