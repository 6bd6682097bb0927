<script lang="ts">
  import { prefersReducedMotion, Tween } from "svelte/motion";
  import { number } from "$lib/language";

  let { value }: { value: number } = $props();

  const shown = Tween.of(() => value, { duration: () => (prefersReducedMotion.current ? 0 : 280) });
</script>

{number(Math.round(shown.current))}
