/** The system's file picker. A phone gives an address with no name, so nothing here trusts one. */
import { open, save } from "@tauri-apps/plugin-dialog";
import { readFile, stat, writeFile } from "@tauri-apps/plugin-fs";
import type { Unreadable } from "$generated/api";
import { notify } from "./notices.svelte";
import { explainUnreadable } from "./unreadableTexts";

export interface PickedFile {
  /** The end of its address: a hint for a title, never for its format. */
  name: string;
  bytes: Uint8Array;
}

/** `null` if the player picked nothing, or was told why the file cannot be read. */
export async function pickFile(mostBytes: number): Promise<PickedFile | null> {
  const address = await open({ multiple: false, directory: false });
  if (address === null) return null;
  const refuse = (cause: Unreadable): null => {
    notify(explainUnreadable(cause), { isError: true });
    return null;
  };
  // Not every address has a size; Rust checks the limit again.
  const { size } = await stat(address).catch(() => ({ size: 0 }));
  if (size > mostBytes) return refuse({ kind: "too_large", limit: mostBytes });
  return readFile(address).then(
    (bytes) => ({ name: address.split(/[\\/]|%2F|%3A/).at(-1) ?? "", bytes }),
    (error) => refuse({ kind: "io", cause: String(error) }),
  );
}

/** Reads the file back, since a write to a cloud folder can silently leave it empty. */
export async function saveFile(
  name: string,
  bytes: Uint8Array,
): Promise<"saved" | "cancelled" | "incomplete"> {
  const address = await save({ defaultPath: name });
  if (address === null) return "cancelled";
  await writeFile(address, bytes);
  const written = await readFile(address);
  const isWhole =
    written.length === bytes.length && written.every((byte, at) => byte === bytes[at]);
  return isWhole ? "saved" : "incomplete";
}

/** How a file's bytes travel in a request. */
export function toBase64(bytes: Uint8Array): string {
  const CHUNK = 3 * 4096;
  let text = "";
  for (let at = 0; at < bytes.length; at += CHUNK) {
    text += btoa(String.fromCharCode(...bytes.subarray(at, at + CHUNK)));
  }
  return text;
}
