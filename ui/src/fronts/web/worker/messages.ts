/** What passes between the page and a worker. */
import type { Reply } from "../../types";

/** A picked file, or with no content the place of a file to write. */
export interface Attachment {
  address: string;
  content?: Blob;
}

export interface Search {
  job: number;
  work: string;
  isBackground: boolean;
}

/** Either is JSON. */
export interface Found {
  found?: string;
  failure?: string;
}

export interface Calls {
  /** The worker holds the lock of that name for as long as it lives. */
  start(module: WebAssembly.Module, life: string): void;
  /** A failure as JSON, if the database did not open. */
  open(): string | undefined;
  begin(request: string): { reply: Reply } | { search: Search };
  report(job: number, percent: number): void;
  finish(job: number, result: Found): Reply;
  listBytes(row: number): Found & { bytes?: Uint8Array };
  suspend(): void;
  search(request: string, work: string): Found;
}

/** What the cores may reach during one call. */
export interface Supplies {
  /** Those that the worker has not had yet. */
  packs?: [string, Blob][];
  attachment?: Attachment;
  lists?: [number, Uint8Array][];
  /** An address that the page withdraws to cancel the job, since a busy worker hears nothing. */
  permit?: string;
}

/** What the cores did or lacked during one call. */
export interface Traces {
  missingPack?: string;
  missingList?: number;
  written?: Blob;
  panic?: string;
}

export interface Question {
  id: number;
  name: keyof Calls;
  values: unknown[];
  supplies: Supplies;
}

export interface Answer<T> extends Traces {
  value: T;
  /** The searches that nobody waits for any more. */
  cancelled: number[];
}

export type Message = { id: number } & (
  { percent: number } | { answer: Answer<unknown> } | { crash: string; missingPack?: string }
);
