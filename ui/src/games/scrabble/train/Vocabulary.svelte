<!-- The words that the coach takes one player to know. -->
<script lang="ts">
  import type { PlayerId } from "$generated/api";
  import { call } from "$lib/backend";
  import Select from "$parts/Select.svelte";
  import { texts } from "./texts";

  let {
    player,
    rating,
    onchosen,
  }: { player: PlayerId; rating: number | null; onchosen: () => void } = $props();

  /** The rating that each vocabulary stands for; 0 for the player's own. */
  const RATINGS = [0, 400, 1300, 2000, 2800];

  async function choose(chosen: number): Promise<void> {
    await call("choose_level", { player, game: "scrabble", rating: chosen || null });
    onchosen();
  }
</script>

<Select
  label={texts.vocabulary}
  options={RATINGS.map((value, index) => ({ value, label: texts.vocabularies[index] ?? "" }))}
  bind:value={() => RATINGS.findLast((one) => one <= (rating ?? 0)) ?? 0, choose}
/>
