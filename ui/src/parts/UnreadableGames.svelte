<!-- Names the games of a collection that cannot be read, and offers to take the others. -->
<script lang="ts">
  import { texts } from "$lib/exchangeTexts";
  import { common } from "$lib/texts";
  import Button from "./Button.svelte";
  import Sheet from "./Sheet.svelte";

  interface Props {
    /** The first few. */
    games: { name: string; cause: string }[];
    total: number;
    offered: number;
    onanswer: (takesOthers: boolean) => void;
  }

  let { games, total, offered, onanswer }: Props = $props();
</script>

<Sheet title={texts.unreadableGames(total)} onclose={() => onanswer(false)}>
  {#each games as { name, cause }, index (index)}
    <div>
      <strong>{name}</strong>
      <p class="soft">{cause}</p>
    </div>
  {/each}
  {#if total > games.length}<p>{texts.andOthers(total - games.length)}</p>{/if}
  {#snippet footer()}
    <Button onclick={() => onanswer(false)}>{common.cancel}</Button>
    <Button look="primary" onclick={() => onanswer(true)}>{texts.takeOthers(offered)}</Button>
  {/snippet}
</Sheet>

<style>
  div {
    overflow-wrap: anywhere;
  }
</style>
