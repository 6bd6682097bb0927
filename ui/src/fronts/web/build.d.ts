/** What `ui/site/` gives the code when it builds the site. */

/** A large file, gzipped on the site and stored whole on the device. */
interface Pack {
  /** From the site's root. It changes with the content. */
  path: string;
  bytes: number;
  packedBytes: number;
}

/** By name: `cores.wasm`, `fr/words.bin`, `chess/network.bin`. */
declare const PACKS: Record<string, Pack>;

/** For the service worker: the other files, each with its hash. */
declare const SHELL: { version: string; entry: string; files: Record<string, string> };

/** `crates/web`, through wasm-bindgen. */
declare module "$cores" {
  export function initSync(options: { module: WebAssembly.Module }): void;

  export class Keeper {
    static open(): Promise<Keeper>;
    begin(request: string): string;
    report(job: number, percent: number): void;
    finish(job: number, found?: string, failure?: string): string;
    cancelled(): Uint32Array;
    listBytes(row: number): Uint8Array;
    suspend(): void;
  }

  export class Searcher {
    run(request: string, work: string): string;
  }
}
