<script lang="ts">
  import type { Shown } from "./figures";

  let { figures, columns }: { figures: Shown[]; columns: number } = $props();
</script>

<dl style:--columns={columns}>
  {#each figures as { label, value } (label)}
    <div>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(var(--columns), auto);
    gap: 12px 4px;
    justify-content: space-around;
    text-align: center;
  }
  div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
  }
  dt {
    color: var(--ink-soft);
    font-size: 0.75rem;
  }
  dd {
    font: 650 1.25rem / 1.2 var(--display);
  }
</style>
