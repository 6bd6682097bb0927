/** The browser's file picker and downloads. Rust reaches only the file that is held here. */
import type { PickedFile } from "../types";
import type { Attachment } from "./worker/messages";

/** A download must start before its address is withdrawn. */
const DOWNLOAD_MS = 60_000;

let held: (Attachment & { name: string }) | undefined;

function hold(name: string, content?: Blob): string {
  held = { address: crypto.randomUUID(), name, content };
  return held.address;
}

export const attachmentAt = (address?: string): Attachment | undefined =>
  held?.address === address ? held : undefined;

export function keepWritten(content: Blob): void {
  if (held) held.content = content;
}

export function pickFile(): Promise<PickedFile | null> {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  // Safari forgets an input that is not in the page.
  document.body.append(input);
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      const file = input.files?.[0];
      input.remove();
      resolve(file ? { address: hold(file.name, file), name: file.name } : null);
    };
    input.click();
  });
}

export const pickDestination = async (name: string): Promise<string | null> => hold(name);

export async function finishWriting(address: string): Promise<void> {
  if (held?.address !== address || !held.content) return;
  const href = URL.createObjectURL(held.content);
  Object.assign(document.createElement("a"), { href, download: held.name }).click();
  held = undefined;
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
