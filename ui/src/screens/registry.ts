/** Finds the screens: `<name>/Screen.svelte` is shown at the path `<name>/…`. */
import BookOpen from "@lucide/svelte/icons/book-open";
import Dices from "@lucide/svelte/icons/dices";
import History from "@lucide/svelte/icons/history";
import Settings from "@lucide/svelte/icons/settings";
import TrendingUp from "@lucide/svelte/icons/trending-up";
import type { Screen } from "$games/registry";
import { common } from "$lib/texts";
import type { Tab } from "$parts/TabBar.svelte";

const screens = import.meta.glob<Screen>("./*/Screen.svelte", { import: "default" });

export const hasScreen = (name: string): boolean => `./${name}/Screen.svelte` in screens;

export function loadScreen(name: string): Promise<Screen> {
  return screens[`./${name}/Screen.svelte`]?.() ?? Promise.reject(new Error(`no screen "${name}"`));
}

export const tabs: Tab[] = [
  { path: "", Icon: Dices, label: () => common.tabs.home },
  { path: "games", Icon: History, label: () => common.tabs.games },
  { path: "stats", Icon: TrendingUp, label: () => common.tabs.stats },
  { path: "words", Icon: BookOpen, label: () => common.tabs.words },
  { path: "settings", Icon: Settings, label: () => common.tabs.settings },
].filter(({ path }) => path === "" || hasScreen(path));
