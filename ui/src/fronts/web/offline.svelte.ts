/** Stores all that the player's language needs, and knows how far that has come. */
import type { Language } from "$lib/language";
import { obtain, shareOf, stored } from "./packs.svelte";

/** In the order of need: a game can start before the meanings have come. */
export const wordPacks = (language: Language): string[] =>
  ["words", "usage", "forms", "meanings"].map((file) => `${language}/${file}.bin`);

const packsFor = (language: Language): string[] => [
  ...wordPacks(language),
  "chess/network.bin",
  "chess/puzzles.bin",
];

class Offline {
  /** The page itself opens with no network. */
  #hasShell = $state(false);
  /** Why the download has stopped. */
  fault = $state.raw<unknown>();
  /** Unknown until the browser answers. */
  isPersistent = $state<boolean>();

  isReady(language: Language): boolean {
    return this.#hasShell && packsFor(language).every((name) => stored.has(name));
  }

  share(language: Language): number {
    return Math.min(0.99, shareOf(packsFor(language)));
  }

  async prepare(language: Language): Promise<void> {
    this.fault = undefined;
    void navigator.serviceWorker?.ready.then(() => (this.#hasShell = true));
    try {
      for (const name of packsFor(language)) await obtain(name);
      await this.#storeShell();
    } catch (error) {
      this.fault = error;
    }
  }

  async askPersistence(): Promise<void> {
    this.isPersistent = await navigator.storage.persist().catch(() => false);
  }

  async #storeShell(): Promise<void> {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    // With no network there is no update to find, which is no fault.
    if (registration.active) return void registration.update().catch(() => undefined);
    const worker = registration.installing;
    worker?.addEventListener("statechange", () => {
      if (worker.state === "redundant") this.fault = new Error("the site was not stored");
    });
  }
}

export const offline = new Offline();
