<script lang="ts">
  import type { Shown } from "./figures";

  let { figures }: { figures: Shown[] } = $props();
</script>

<dl>
  {#each figures as { label, value } (label)}
    <div>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 12px 4px;
    justify-content: space-around;
    text-align: center;
  }
  div {
    display: flex;
    flex: 1 1 min-content;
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
