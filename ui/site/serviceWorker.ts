/** Builds the service worker last, since it carries the hash of every other file. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin } from "vite";

const sha256 = (content: Buffer | string): Buffer => createHash("sha256").update(content).digest();

function describe(site: string): object {
  const page = readFileSync(join(site, "index.html"), "utf8");
  const paths = readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(site, path)).isFile())
    .filter((path) => path !== "index.html" && !path.endsWith(".pack"))
    .sort();
  const files = Object.fromEntries(
    paths.map((path) => [
      path.replaceAll("\\", "/"),
      `sha256-${sha256(readFileSync(join(site, path))).toString("base64")}`,
    ]),
  );
  const version = sha256(page + JSON.stringify(files)).toString("hex", 0, 6);
  return { version, files, entry: /type="module"[^>]* src="([^"]+)"/.exec(page)?.[1] };
}

export const serviceWorker = (define: Record<string, unknown>): Plugin => ({
  name: "service-worker",
  async writeBundle({ dir = "" }) {
    const entry = join(import.meta.dirname, "../src/fronts/web/service-worker.ts");
    await build({
      configFile: false,
      publicDir: false,
      logLevel: "warn",
      define: { ...define, SHELL: describe(dir) },
      build: {
        outDir: dir,
        emptyOutDir: false,
        lib: { entry, name: "worker", formats: ["iife"], fileName: () => "service-worker.js" },
      },
    });
  },
});
