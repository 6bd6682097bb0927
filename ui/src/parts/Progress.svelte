<script lang="ts">
  /** `share` runs from 0 to 1. */
  let {
    label,
    share,
    isUrgent = false,
  }: { label: string; share: number; isUrgent?: boolean } = $props();
</script>

<div role="progressbar" aria-label={label} aria-valuenow={Math.round(share * 100)}>
  <span class={{ isUrgent }} style:transform="translateX({(Math.min(share, 1) - 1) * 100}%)"></span>
</div>

<style>
  div {
    height: 8px;
    overflow: hidden;
    border-radius: 4px;
    background: var(--well);
  }
  span {
    display: block;
    height: 100%;
    border-radius: 4px;
    background: var(--action);
    transition: transform 100ms linear;
  }
  .isUrgent {
    background: var(--danger);
  }
</style>
