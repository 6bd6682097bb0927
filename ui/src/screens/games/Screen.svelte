<!-- `games` lists the games; `games/<id>` replays one. -->
<script lang="ts">
  import History from "./History.svelte";
  import Replay from "./Replay.svelte";

  let { params }: { params: string[] } = $props();
</script>

{#if params[0]}<Replay id={Number(params[0])} />{:else}<History />{/if}
