/** Packs in the browser's cache, for the page and the service worker alike. */

export const CORES = "cores.wasm";

/** Several sites may share an origin, so a cache is named after the site's folder. */
export const cachePrefix = (): string => `mallette:${new URL(".", location.href).pathname}:`;

export const openPacks = (): Promise<Cache> => caches.open(`${cachePrefix()}packs`);

export class PackGone extends Error {}

/** A download that is cut short or damaged fails gzip's own check, and stores nothing. */
export async function storePack(pack: Pack, onbytes?: (bytes: number) => void): Promise<void> {
  const response = await fetch(pack.path, { cache: "no-store" });
  if (response.status === 404) throw new PackGone(pack.path);
  if (!response.ok || !response.body) throw new Error(`${pack.path}: ${response.status}`);
  let received = 0;
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, next) {
      onbytes?.((received += chunk.length));
      next.enqueue(chunk);
    },
  });
  const content = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  // The type lets the browser compile the cores as it reads them.
  const headers = { "content-type": "application/wasm" };
  await (await openPacks()).put(pack.path, new Response(content, { headers }));
}
