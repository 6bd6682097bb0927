import { svelte } from "@sveltejs/vite-plugin-svelte";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const source = (folder: string): string => fileURLToPath(new URL(`src/${folder}`, import.meta.url));

export default defineConfig({
  plugins: [svelte()],
  resolve: {
    alias: {
      $games: source("games"),
      $generated: source("generated"),
      $lib: source("lib"),
      $parts: source("parts"),
    },
  },
  // The content security policy allows no `data:` address.
  build: { target: ["chrome111", "safari16.4"], assetsInlineLimit: 0 },
});
