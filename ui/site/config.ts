/** Builds the web app: the UI on its web front, the packs, the manifest and the service worker. */
import { join, resolve } from "node:path";
import { defineConfig, mergeConfig } from "vite";
import { configFor } from "../vite.config.ts";
import { installable } from "./installable.ts";
import { makePacks, packFiles } from "./packs.ts";
import { serviceWorker } from "./serviceWorker.ts";

const ROOT = resolve(import.meta.dirname, "../..");
const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
const CORES = join(TARGET, "web-cores");

export default defineConfig(({ isPreview }) => {
  const packs = isPreview ? [] : makePacks(ROOT, CORES);
  const define = { PACKS: Object.fromEntries(packs.map(({ name, pack }) => [name, pack])) };
  return mergeConfig(configFor("web"), {
    root: join(ROOT, "ui"),
    base: "./",
    define,
    plugins: [packFiles(packs), installable(ROOT), serviceWorker(define)],
    resolve: { alias: { $cores: join(CORES, "cores.js") } },
    worker: { format: "es" },
    build: { outDir: join(TARGET, "web"), emptyOutDir: true },
  });
});
