/** The cores and their data, gzipped here because a static host may not compress them. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

interface Packed {
  name: string;
  pack: { path: string; bytes: number; packedBytes: number };
  source: Buffer;
}

function packed(name: string, file: string): Packed {
  const content = readFileSync(file);
  const source = gzipSync(content, { level: 9 });
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 12);
  // Not `.gz`, which some hosts unpack on the way.
  const path = `packs/${name.replace(/\.\w+$/, "").replace("/", "-")}.${hash}.pack`;
  return { name, pack: { path, bytes: content.length, packedBytes: source.length }, source };
}

export function makePacks(root: string, cores: string): Packed[] {
  const dictionaries = ["fr", "en"].flatMap((language) =>
    ["words", "usage", "forms", "meanings"].map((file) => `${language}/${file}.bin`),
  );
  return [
    packed("cores.wasm", join(cores, "cores_bg.wasm")),
    packed("chess/network.bin", join(root, "crates/chess/src/engine/network.bin")),
    packed("chess/puzzles.bin", join(root, "crates/chess/data/puzzles.tsv")),
    ...dictionaries.map((name) => packed(name, join(root, "dictionaries", name))),
  ];
}

export const packFiles = (packs: Packed[]): Plugin => ({
  name: "packs",
  generateBundle() {
    for (const { pack, source } of packs)
      this.emitFile({ type: "asset", fileName: pack.path, source });
  },
});
