/** Putting the site on the home screen. */
import { preference } from "$lib/preferences.svelte";
import { offline } from "./offline.svelte";

interface Offer extends Event {
  prompt(): Promise<unknown>;
}

class Installation {
  #offer = $state.raw<Offer>();
  #isInstalled = $state(matchMedia("(display-mode: standalone)").matches);
  readonly isDeclined = preference<boolean>("install-declined", false);

  constructor() {
    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      this.#offer = event as Offer;
    });
    addEventListener("appinstalled", () => {
      this.#isInstalled = true;
      // A browser trusts an installed site with lasting storage.
      void offline.askPersistence();
    });
  }

  /** Safari makes no offer, and only its iPhone and iPad versions have `standalone` and touch. */
  get way(): "offer" | "safari" | undefined {
    if (this.#isInstalled) return undefined;
    if (this.#offer) return "offer";
    return "standalone" in navigator && navigator.maxTouchPoints > 0 ? "safari" : undefined;
  }

  /** An offer serves once. */
  accept = (): void => {
    void this.#offer?.prompt();
    this.#offer = undefined;
  };
}

export const installation = new Installation();
