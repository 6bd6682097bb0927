import { on } from "svelte/events";
import { createSubscriber, MediaQuery } from "svelte/reactivity";

const prefersDark = new MediaQuery("(prefers-color-scheme: dark)");
const followAndroid = createSubscriber((update) => on(window, "systemtheme", update));

/** Reactive. Android is asked itself, since some WebViews keep the theme that they started with. */
export function isSystemDark(): boolean {
  followAndroid();
  return window.androidFrame?.isSystemDark() ?? prefersDark.current;
}
