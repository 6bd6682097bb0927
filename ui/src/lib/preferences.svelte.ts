/** Choices of this device. Losing their file costs nothing but themselves. */
import { load, type Store } from "@tauri-apps/plugin-store";

const values: Record<string, unknown> = $state({});
let store: Store | undefined;

export async function loadPreferences(): Promise<void> {
  try {
    store = await load("preferences.json", { defaults: {}, autoSave: false });
    Object.assign(values, Object.fromEntries(await store.entries()));
  } catch (error) {
    console.warn("The preferences could not be read", error);
  }
}

async function save(key: string, value: unknown): Promise<void> {
  await store?.set(key, value);
  await store?.save();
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
      save(key, value).catch((error) => console.warn("A preference could not be saved", error));
    },
  };
}

export const theme = preference("theme", "system", ["system", "light", "dark"] as const);
export const chosenLanguage = preference("language", "system", ["system", "fr", "en"] as const);
export const sound = preference<boolean>("sound", false);
export const vibration = preference<boolean>("vibration", true);
