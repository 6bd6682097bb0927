<!-- Takes the place of a game's controls, and leaves the board in sight. -->
<script lang="ts">
  import { onMount, type Snippet } from "svelte";

  interface Props {
    title: string;
    detail?: string;
    /** The height of the controls that it replaces. */
    height: number;
    /** Under the detail. */
    note?: Snippet;
    children: Snippet;
  }

  let { title, detail, height, note, children }: Props = $props();

  let heading: HTMLElement;

  onMount(() => {
    if (!document.querySelector("dialog[open]")) heading.focus({ preventScroll: true });
  });
</script>

<div class={{ isHeld: height > 0 }} style:--height="{height}px">
  <section aria-label={title}>
    <div class="words">
      <h2 tabindex="-1" bind:this={heading}>{title}</h2>
      {#if detail}<p class="soft">{detail}</p>{/if}
      {@render note?.()}
    </div>
    <div class="actions">{@render children()}</div>
  </section>
</div>

<style>
  /* A taller panel rises over the board's margin, and never pushes the board. */
  .isHeld {
    display: flex;
    flex-direction: column;
    justify-content: flex-end;
    height: var(--height);
  }
  section {
    position: relative;
    z-index: 5;
    flex: none;
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    gap: 8px;
    min-height: var(--height);
    padding: 10px 14px 12px;
    border-radius: 22px 22px 0 0;
    background: var(--card);
    box-shadow: 0 -4px 18px var(--shade);
    text-align: center;
    animation: appear var(--calm);
  }
  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    align-content: center;
  }
  h2 {
    font-size: calc(1.2 * var(--text-size));
  }
  @media (max-height: 639px) {
    section {
      gap: 4px;
      padding: 5px 10px 6px;
    }
    .words {
      gap: 0;
    }
    h2 {
      font-size: calc(1.1 * var(--text-size));
      line-height: 1.15;
    }
    p {
      line-height: 1.15;
    }
  }
  @media (min-height: 700px) {
    section {
      gap: 14px;
      padding-block: 20px 16px;
    }
    h2 {
      font-size: calc(1.35 * var(--text-size));
    }
  }
  @media (min-aspect-ratio: 6/5) {
    .isHeld {
      height: auto;
    }
    section {
      min-height: 0;
      margin: 8px;
      border-radius: 22px;
    }
  }
</style>
