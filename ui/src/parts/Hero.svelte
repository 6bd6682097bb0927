<!-- The green card that announces a result. -->
<script lang="ts">
  let { over, title, under }: { over?: string; title: string; under?: string } = $props();
</script>

<div>
  {#if over}<p class="over">{over}</p>{/if}
  <p class="title">{title}</p>
  {#if under}<p>{under}</p>{/if}
</div>

<style>
  div {
    padding: 18px 14px;
    border-radius: var(--radius);
    background: var(--felt);
    color: var(--on-felt);
    text-align: center;
  }
  .over {
    color: var(--on-felt-soft);
    font-size: 0.82rem;
  }
  .title {
    font: 650 min(1.85rem, 12vw) / 1.2 var(--display);
  }
</style>
