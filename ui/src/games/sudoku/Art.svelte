<script lang="ts">
  const BLOCK = "5 3 7 9 1";
</script>

<span class="block">
  {#each BLOCK as digit, index (index)}<span>{digit}</span>{/each}
</span>

<style>
  .block {
    display: grid;
    grid-template: repeat(3, 17px) / repeat(3, 17px);
    gap: 1px;
    overflow: hidden;
    border: 1px solid var(--outline);
    border-radius: 5px;
    background: var(--outline);
    font-size: 11px;
    font-weight: 700;
    line-height: 17px;
    text-align: center;
  }
  .block span {
    background: var(--sudoku-a);
  }
  .block span:nth-child(even) {
    background: var(--sudoku-b);
  }
</style>
