/** Short messages over the screen, and those that only a screen reader says. */
import { failureOf } from "./backend";
import { explain } from "./failureTexts";

export interface Notice {
  text: string;
  isError?: boolean;
  action?: { label: string; run: () => void };
}

export const notices = $state<{ shown: Notice | null; spoken: string }>({
  shown: null,
  spoken: "",
});

let timer: ReturnType<typeof setTimeout> | undefined;

export function dismiss(): void {
  clearTimeout(timer);
  notices.shown = null;
}

/** A notice stays long enough to be read, and longer if it offers an action. */
export function notify(text: string, rest: Omit<Notice, "text"> = {}): void {
  dismiss();
  notices.shown = { text, ...rest };
  timer = setTimeout(dismiss, (rest.action ? 6000 : 2000) + 45 * text.length);
}

/** Tells the player what went wrong, unless they stopped it themselves. */
export function report(error: unknown): void {
  if (failureOf(error)?.kind !== "cancelled") notify(explain(error), { isError: true });
}

export function announce(text: string): void {
  notices.spoken = text;
}
