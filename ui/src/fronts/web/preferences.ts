import type { PreferenceStore } from "../types";

const KEY = "mallette:preferences";

export async function openPreferences(): Promise<PreferenceStore> {
  const stored = JSON.parse(localStorage.getItem(KEY) ?? "{}") as Record<string, unknown>;
  return {
    stored,
    async save(key, value) {
      localStorage.setItem(KEY, JSON.stringify(Object.assign(stored, { [key]: value })));
    },
  };
}
