<!-- Steps through a game, by its buttons or the arrow keys. -->
<script lang="ts">
  import ChevronFirst from "@lucide/svelte/icons/chevron-first";
  import ChevronLast from "@lucide/svelte/icons/chevron-last";
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { isGameKey } from "$lib/keys";
  import IconButton from "../IconButton.svelte";
  import { texts } from "./texts";

  /** `index` runs from 0 to `last`. */
  let {
    index = $bindable(),
    last,
    label,
  }: { index: number; last: number; label: string } = $props();

  function go(to: number | undefined): void {
    if (to !== undefined) index = Math.max(0, Math.min(last, to));
  }

  function onkeydown(event: KeyboardEvent): void {
    const targets: Record<string, number> = {
      ArrowLeft: index - 1,
      ArrowRight: index + 1,
      Home: 0,
      End: last,
    };
    if (isGameKey(event)) go(targets[event.key]);
  }
</script>

<svelte:window {onkeydown} />

<div>
  <IconButton
    Icon={ChevronFirst}
    label={texts.first}
    disabled={index === 0}
    onclick={() => go(0)}
  />
  <IconButton
    Icon={ChevronLeft}
    label={texts.previous}
    disabled={index === 0}
    onclick={() => go(index - 1)}
  />
  <span aria-live="polite">{label}</span>
  <IconButton
    Icon={ChevronRight}
    label={texts.next}
    disabled={index === last}
    onclick={() => go(index + 1)}
  />
  <IconButton
    Icon={ChevronLast}
    label={texts.last}
    disabled={index === last}
    onclick={() => go(last)}
  />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    padding: 2px 6px;
  }
  span {
    flex: 1;
    min-width: 0;
    font-size: 0.94rem;
    font-weight: 650;
    line-height: 1.15;
    text-align: center;
  }
</style>
