import { router } from "./router.svelte";

/**
 * Whether a key pressed anywhere in the window is the game's to handle: not a shortcut, not typed
 * in a field or a sheet, and not the Enter or Space that presses a focused button.
 */
export function isGameKey(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || router.topSheet) return false;
  if (event.metaKey || (event.ctrlKey && !event.altKey)) return false;
  const isIn = (selector: string): boolean =>
    event.target instanceof Element && event.target.matches(selector);
  const presses = event.key === "Enter" || event.key === " ";
  return !isIn("input, textarea, select") && !(presses && isIn("button:focus-visible"));
}
