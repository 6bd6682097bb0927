import { load } from "@tauri-apps/plugin-store";
import type { PreferenceStore } from "../types";

export async function openPreferences(): Promise<PreferenceStore> {
  const store = await load("preferences.json", { defaults: {}, autoSave: false });
  return {
    stored: Object.fromEntries(await store.entries()),
    async save(key, value) {
      await store.set(key, value);
      await store.save();
    },
  };
}
