<script lang="ts">
  import Dictionaries from "./Dictionaries.svelte";
  import HouseWords from "./HouseWords.svelte";
  import Search from "./Search.svelte";

  let { params }: { params: string[] } = $props();
</script>

{#if params[0] === "house"}
  <HouseWords />
{:else if params[0] === "lists"}
  <Dictionaries />
{:else}
  <Search />
{/if}
