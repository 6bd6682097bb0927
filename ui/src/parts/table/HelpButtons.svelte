<!-- Opens the game's illustrated rules, and its controls. -->
<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import Pointer from "@lucide/svelte/icons/pointer";
  import { common } from "$lib/texts";
  import Button from "../Button.svelte";
  import Sheet from "../Sheet.svelte";
  import { useGame } from "./context";

  let { page = $bindable() }: { page?: "rules" | "controls" } = $props();

  const game = useGame();
</script>

<div class="actions">
  <Button Icon={BookOpen} onclick={() => (page = "rules")}>{common.rules}</Button>
  <Button Icon={Pointer} onclick={() => (page = "controls")}>{common.controls}</Button>
</div>

{#if page}
  <Sheet title={common[page]} onclose={() => (page = undefined)}>
    {#if page === "rules"}<game.Rules />{:else}<game.Controls />{/if}
  </Sheet>
{/if}
