/** What the UI needs from under it. `$front` is `native/` in the shell and `web/` in a browser. */
import type { Component, Snippet } from "svelte";
import type { Failure } from "$generated/api";

export interface Request {
  request: string;
  job?: number;
  address?: string;
}

export type Reply = { ok: unknown } | { error: Failure };

export interface PickedFile {
  address: string;
  /** A hint for a title, never for the format: a phone may give a number. */
  name: string;
}

export interface PreferenceStore {
  stored: Record<string, unknown>;
  save(key: string, value: unknown): Promise<void>;
}

export interface FrontParts {
  /** Shows the app once it can run. */
  Gate: Component<{ children: Snippet }>;
  /** In home's header. */
  HomeTool?: Component;
  /** At the foot of home. */
  HomeCard?: Component;
  SettingsSection?: Component;
}
