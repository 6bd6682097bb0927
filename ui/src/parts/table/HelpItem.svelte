<!-- One point of a page of rules or controls, with an icon beside it or a picture under it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Icon as IconType } from "../icon";

  interface Props {
    title: string;
    text: string;
    Icon?: IconType;
    children?: Snippet;
  }

  let { title, text, Icon, children }: Props = $props();
</script>

<section class="card">
  {#if Icon}<span class="icon"><Icon size={22} /></span>{/if}
  <div class="words">
    <h3>{title}</h3>
    <p>{text}</p>
    {#if children}<div class="picture" aria-hidden="true" inert>{@render children()}</div>{/if}
  </div>
</section>

<style>
  section {
    display: flex;
    gap: var(--gap);
  }
  .icon {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 40px;
    border-radius: 12px;
    background: var(--action-soft);
    color: var(--action);
  }
  .words {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
  p {
    font-size: 0.94rem;
  }
  .picture {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--gap);
    margin-top: 8px;
  }
</style>
