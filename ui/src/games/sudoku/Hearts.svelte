<script lang="ts">
  import Heart from "@lucide/svelte/icons/heart";
  import { texts } from "./texts/texts";

  let { left }: { left: number } = $props();
</script>

<span class="hearts" role="img" aria-label={texts.heartsLeft(left)}>
  {#each [0, 1, 2] as index (index)}
    <span class={{ isLost: index >= left }}>
      <Heart size={19} fill={index < left ? "currentColor" : "none"} />
    </span>
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    gap: 1px;
    color: var(--danger);
  }
  .isLost {
    animation: lose var(--calm);
  }
  @keyframes lose {
    from {
      scale: 1.7;
    }
  }
</style>
