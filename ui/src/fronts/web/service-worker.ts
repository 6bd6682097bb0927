/**
 * Serves the site from the device. A new version is stored whole or not at all, and takes over
 * only once every page of the old one is closed.
 */
import { cachePrefix, CORES, openPacks, storePack } from "./packStore";

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** TypeScript cannot hold the types of a page and of a service worker in one program. */
declare const self: {
  clients: { claim(): Promise<void> };
  addEventListener(name: string, listener: (event: WorkerEvent) => void): void;
};

const PAGE = "./";
const SHELL_PREFIX = `${cachePrefix()}shell:`;
const cacheName = SHELL_PREFIX + SHELL.version;
const addressOf = (path: string): string => new URL(path, location.href).href;

async function storeShell(): Promise<void> {
  const cache = await caches.open(cacheName);
  const files = Object.entries(SHELL.files);
  await cache.addAll(files.map(([path, integrity]) => new Request(path, { integrity })));
  // Some hosts add to a page, so it has no hash: it must name this version's script.
  const page = await (await fetch(PAGE, { cache: "no-cache" })).text();
  if (!page.includes(SHELL.entry)) throw new Error("the page is of another version");
  await cache.put(PAGE, new Response(page, { headers: { "content-type": "text/html" } }));
}

/** What worked offline before the update works after it. */
async function renewPacks(): Promise<void> {
  const held = (await (await openPacks()).keys()).map(({ url }) => url);
  const withoutHash = (address: string): string => address.replace(/\.\w+\.pack$/, "");
  for (const [name, pack] of Object.entries(PACKS)) {
    const address = addressOf(pack.path);
    const isWanted = name === CORES || held.map(withoutHash).includes(withoutHash(address));
    if (isWanted && !held.includes(address)) await storePack(pack);
  }
}

async function dropOtherVersions(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(SHELL_PREFIX) && name !== cacheName) await caches.delete(name);
  const current = Object.values(PACKS).map(({ path }) => addressOf(path));
  const packs = await openPacks();
  for (const { url } of await packs.keys()) if (!current.includes(url)) await packs.delete(url);
}

async function answer(request: Request): Promise<Response> {
  const isPage = [PAGE, "index.html"].map(addressOf).includes(request.url.replace(/[?#].*/, ""));
  const options = { cacheName, ignoreVary: true };
  return (await caches.match(isPage ? PAGE : request, options)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(storeShell().then(renewPacks)));
self.addEventListener("activate", (event) =>
  event.waitUntil(dropOtherVersions().then(() => self.clients.claim())),
);
self.addEventListener("fetch", (event) => {
  if (!event.request.url.endsWith(".pack")) event.respondWith(answer(event.request));
});
