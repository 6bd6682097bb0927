<script lang="ts" generics="T extends GameTypes">
  import type { GameTypes } from "$games/registry";
  import type { Session } from "$lib/session.svelte";
  import Button from "../Button.svelte";
  import { texts } from "./texts";

  let { session }: { session: Session<T> } = $props();
</script>

{#if session.phase.kind === "hand_over"}
  <Button look="primary" guarded onclick={session.handOver}>
    {texts.handOver(session.nameOf(session.phase.next))}
  </Button>
{/if}
