<script lang="ts">
  import Choice from "$parts/Choice.svelte";
  import Switch from "$parts/Switch.svelte";
  import { chosenLetters } from "./game";
  import { confirmsMoves, letters, seating, SEATINGS } from "./preferences";
  import { texts } from "./texts/play";

  let { hasTwoPeople }: { hasTwoPeople: boolean } = $props();

  const LETTERS = [
    { value: "fr", label: "R D T F C" },
    { value: "en", label: "K Q R B N" },
  ] as const;
  const seatings = $derived(SEATINGS.map((value) => ({ value, ...texts.seatings[value] })));
</script>

{#if hasTwoPeople}
  <Choice label={texts.seating} options={seatings} bind:value={seating.value} />
{/if}
<Switch label={texts.confirmMoves} bind:checked={confirmsMoves.value} />
<Choice
  label={texts.letters}
  options={LETTERS}
  bind:value={chosenLetters, (value) => (letters.value = value)}
/>
