/** The manifest, the icons, and the policy that keeps the page to its own site. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { HtmlTagDescriptor, Plugin } from "vite";

const PAPER = "#f7f1e5";
const ICONS = ["icon-192.png", "icon-512.png", "maskable-512.png", "apple-180.png"];

const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const MANIFEST = {
  name: "Mallette",
  short_name: "Mallette",
  description: "Scrabble, Motus, Sudoku, échecs et morpion, hors ligne.",
  lang: "fr",
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: PAPER,
  theme_color: PAPER,
  categories: ["games"],
  icons: [
    { src: "icon-192.png", sizes: "192x192", type: "image/png" },
    { src: "icon-512.png", sizes: "512x512", type: "image/png" },
    { src: "maskable-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
  ],
};

const TAGS: HtmlTagDescriptor[] = [
  { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
  { tag: "meta", attrs: { name: "description", content: MANIFEST.description } },
  { tag: "meta", attrs: { name: "theme-color", content: PAPER } },
  { tag: "link", attrs: { rel: "manifest", href: "manifest.webmanifest" } },
  { tag: "link", attrs: { rel: "icon", href: "icon-192.png" } },
  { tag: "link", attrs: { rel: "apple-touch-icon", href: "apple-180.png" } },
];

export const installable = (root: string): Plugin => ({
  name: "installable",
  transformIndexHtml: () => TAGS,
  generateBundle() {
    const emit = (fileName: string, source: string | Buffer): string =>
      this.emitFile({ type: "asset", fileName, source });
    emit("manifest.webmanifest", JSON.stringify(MANIFEST));
    for (const icon of ICONS) emit(icon, readFileSync(join(root, "icons/web", icon)));
  },
});
