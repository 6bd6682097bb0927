import type { Component } from "svelte";

/** A Lucide icon, as in `import Eye from "@lucide/svelte/icons/eye"`. */
export type Icon = Component<{ size?: number; strokeWidth?: number }>;
