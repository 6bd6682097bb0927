import { on } from "svelte/events";

/** In a `BoardLayout`: the next step if one is offered, or the board, or any other control. */
const HEIRS = ["button.primary:enabled", '.board [tabindex="0"]', ".controls button:enabled", "h1"];

const isOutOfPlay = (element: Element): boolean =>
  !element.isConnected || element.matches(":disabled");

/**
 * Hands the keyboard's focus on when the button that held it goes or is disabled, as a game's
 * controls do at every turn. It watches nothing while a finger or a mouse plays.
 */
export function keepsFocus(screen: HTMLElement): () => void {
  let holder: Element | null = null;

  function handOn(): void {
    const focused = document.activeElement;
    if (!holder || !isOutOfPlay(holder) || (focused !== holder && focused !== document.body))
      return;
    const heirs = HEIRS.map((selector) => screen.querySelector<HTMLElement>(selector));
    heirs.find(Boolean)?.focus({ preventScroll: true });
  }

  // A frame later, a panel or a sheet has had its chance to take the focus.
  const changes = new MutationObserver(() => requestAnimationFrame(handOn));

  function watch(): void {
    if (screen.contains(document.activeElement)) holder = document.activeElement;
    changes.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ["disabled"],
    });
  }

  function rest(): void {
    holder = null;
    changes.disconnect();
  }

  const listeners = [
    on(window, "keydown", watch, { capture: true }),
    on(window, "pointerdown", rest, { capture: true }),
    on(screen, "focusin", () => (holder = document.activeElement)),
  ];
  return () => {
    rest();
    listeners.forEach((remove) => remove());
  };
}
