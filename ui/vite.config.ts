import { svelte } from "@sveltejs/vite-plugin-svelte";
import { fileURLToPath } from "node:url";
import { defineConfig, type UserConfig } from "vite";

const source = (folder: string): string => fileURLToPath(new URL(`src/${folder}`, import.meta.url));

export const configFor = (front: "native" | "web"): UserConfig => ({
  plugins: [svelte()],
  resolve: {
    alias: {
      $front: source(`fronts/${front}`),
      $games: source("games"),
      $generated: source("generated"),
      $lib: source("lib"),
      $parts: source("parts"),
    },
  },
  // The content security policy allows no `data:` address.
  build: { target: ["chrome111", "safari16.4"], assetsInlineLimit: 0 },
});

export default defineConfig(configFor("native"));
