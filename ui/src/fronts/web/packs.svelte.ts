/** The packs that are on this device, and the downloads under way. */
import { SvelteMap } from "svelte/reactivity";
import { Explained } from "$lib/explained";
import { openPacks, PackGone, storePack } from "./packStore";
import { texts } from "./texts";

export const stored = new SvelteMap<string, Blob>();
const received = new SvelteMap<string, number>();
const downloads = new SvelteMap<string, Promise<void>>();

/** The pack for which a player is waiting. */
export const awaited = $state<{ name?: string }>({});

function packOf(name: string): Pack {
  const pack = PACKS[name];
  if (!pack) throw new Error(`no pack is named ${name}`);
  return pack;
}

async function find(name: string): Promise<void> {
  const response = await (await openPacks()).match(packOf(name).path);
  if (response) stored.set(name, await response.blob());
}

export async function findStored(): Promise<void> {
  await Promise.all(Object.keys(PACKS).map(find));
}

export const packedBytes = (names: string[]): number =>
  names.reduce((sum, name) => sum + packOf(name).packedBytes, 0);

/** How much of those packs has come, from 0 to 1. */
export function shareOf(names: string[]): number {
  const come = (name: string): number =>
    stored.has(name) ? packOf(name).packedBytes : (received.get(name) ?? 0);
  return names.reduce((sum, name) => sum + come(name), 0) / packedBytes(names);
}

function explained(error: unknown, name: string): Explained {
  if (error instanceof PackGone) return new Explained(texts.outdated);
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return new Explained((isFull ? texts.noRoomFor : texts.noNetworkFor)(texts.pack(name)));
}

async function download(name: string): Promise<void> {
  try {
    await storePack(packOf(name), (bytes) => received.set(name, bytes));
    await find(name);
  } catch (error) {
    throw explained(error, name);
  } finally {
    received.delete(name);
    downloads.delete(name);
  }
}

/** One download however many ask for it. */
export async function obtain(name: string): Promise<void> {
  if (stored.has(name)) return;
  if (!downloads.has(name)) downloads.set(name, download(name));
  await downloads.get(name);
}

/** As `obtain`, with its progress on the screen. */
export async function waitFor(name: string): Promise<void> {
  awaited.name = name;
  await obtain(name).finally(() => (awaited.name = undefined));
}
