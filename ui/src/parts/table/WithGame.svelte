<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import type { GameModule } from "$games/registry";
  import { provideGame } from "./context";

  let { game, children }: { game: GameModule; children: Snippet } = $props();

  provideGame(untrack(() => game));
</script>

{@render children()}
