/** Choices of this device. Losing their file costs nothing but themselves. */
import { openPreferences } from "$front/preferences";
import type { PreferenceStore } from "../fronts/types";

const values: Record<string, unknown> = $state({});
let store: PreferenceStore | undefined;

export async function loadPreferences(): Promise<void> {
  try {
    store = await openPreferences();
    Object.assign(values, store.stored);
  } catch (error) {
    console.warn("The preferences could not be read", error);
  }
}

export interface Preference<T> {
  value: T;
}

/** A stored value of another type than `fallback`, or outside `allowed`, reads as `fallback`. */
export function preference<T extends boolean | number | string>(
  key: string,
  fallback: T,
  allowed?: readonly T[],
): Preference<T> {
  return {
    get value(): T {
      const stored = values[key] as T;
      const isSound = typeof stored === typeof fallback && (allowed?.includes(stored) ?? true);
      return isSound ? stored : fallback;
    },
    set value(value: T) {
      values[key] = value;
      store
        ?.save(key, value)
        .catch((error) => console.warn("A preference could not be saved", error));
    },
  };
}

export const theme = preference("theme", "system", ["system", "light", "dark"] as const);
export const chosenLanguage = preference("language", "system", ["system", "fr", "en"] as const);
export const sound = preference<boolean>("sound", false);
export const vibration = preference<boolean>("vibration", true);
