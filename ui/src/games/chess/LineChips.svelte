<!-- A short line of moves, each a tap from its position. It keeps its height when it is empty. -->
<script lang="ts">
  interface Props {
    label?: string;
    moves: string[];
    /** From 0. */
    current?: number;
    onpick: (index: number) => void;
  }

  let { label, moves, current, onpick }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#if label && moves.length > 0}<span class="soft">{label}</span>{/if}
  {#each moves as move, index (index)}
    <button class="chip" aria-current={index === current} onclick={() => onpick(index)}>
      <span>{move}</span>
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: safe center;
    gap: 4px;
    height: var(--touch);
    padding-inline: 12px;
    overflow: auto hidden;
    white-space: nowrap;
    scrollbar-width: none;
  }
  div:has(.soft) {
    justify-content: start;
  }
  .soft {
    min-width: 3.4rem;
  }
  div > * {
    flex: none;
  }
</style>
