<script lang="ts">
  import type { Grade } from "$generated/chess";
  import { words } from "../texts/words";

  let { grade }: { grade: Grade } = $props();
</script>

<span aria-hidden="true" style:background="var(--chess-{grade})">{words.signs[grade]}</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 26px;
    height: 26px;
    border-radius: 50%;
    color: var(--chess-outline);
    font: 800 13px / 1 var(--text);
  }
</style>
