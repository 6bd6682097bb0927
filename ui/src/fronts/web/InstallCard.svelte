<script lang="ts">
  import Button from "$parts/Button.svelte";
  import { installation } from "./install.svelte";
  import { texts } from "./texts";

  /** The settings keep the offer after it is declined on home. */
  let { isLasting = false }: { isLasting?: boolean } = $props();
</script>

{#if installation.way && (isLasting || !installation.isDeclined.value)}
  <section class="card stack" aria-label={texts.installTitle}>
    <strong>{texts.installTitle}</strong>
    <p class="soft">{installation.way === "offer" ? texts.installDetail : texts.installOnSafari}</p>
    <div class="actions">
      {#if !isLasting}
        <Button onclick={() => (installation.isDeclined.value = true)}>{texts.later}</Button>
      {/if}
      {#if installation.way === "offer"}
        <Button look="primary" onclick={installation.accept}>{texts.install}</Button>
      {/if}
    </div>
  </section>
{/if}
