<script lang="ts" module>
  import type { Icon } from "../icon";

  export interface MenuItem {
    label: string;
    Icon: Icon;
    run: () => void;
    disabled?: boolean;
    isDanger?: boolean;
  }
</script>

<script lang="ts" generics="T extends GameTypes">
  import EyeOff from "@lucide/svelte/icons/eye-off";
  import Pause from "@lucide/svelte/icons/pause";
  import Plus from "@lucide/svelte/icons/plus";
  import Volume2 from "@lucide/svelte/icons/volume-2";
  import type { Snippet } from "svelte";
  import { gameName, type GameTypes } from "$games/registry";
  import { sound } from "$lib/preferences.svelte";
  import { router } from "$lib/router.svelte";
  import type { Session } from "$lib/session.svelte";
  import { common } from "$lib/texts";
  import Row from "../Row.svelte";
  import Sheet from "../Sheet.svelte";
  import Switch from "../Switch.svelte";
  import HelpButtons from "./HelpButtons.svelte";
  import { texts } from "./texts";

  interface Props {
    session: Session<T>;
    items: MenuItem[];
    settings?: Snippet;
    onclose: () => void;
  }

  let { session, items, settings, onclose }: Props = $props();

  let page = $state<"rules" | "controls">();

  const table = $derived(session.table);
  const allItems: MenuItem[] = $derived([
    ...(table.clock?.running ? [{ label: texts.pause, Icon: Pause, run: session.pause }] : []),
    ...items,
    { label: common.newGame, Icon: Plus, run: () => router.replace(`new/${table.game}`) },
  ]);

  // No clock runs behind the rules, not even one that a bot's move has just started.
  $effect(() => {
    if (page && table.clock?.running) void session.pause();
  });

  function choose({ run }: MenuItem): void {
    run();
    onclose();
  }
</script>

<Sheet title={gameName(table.game)} {onclose}>
  <HelpButtons bind:page />
  <div class="rows">
    {#each allItems as item (item.label)}
      <Row
        label={item.label}
        Icon={item.Icon}
        disabled={item.disabled}
        isDanger={item.isDanger}
        onclick={() => choose(item)}
      />
    {/each}
  </div>
  <div class="rows">
    {@render settings?.()}
    {#if table.curtain !== null}
      <Switch
        label={texts.curtain}
        Icon={EyeOff}
        bind:checked={() => table.curtain === true, session.setCurtain}
      />
    {/if}
    <Switch label={common.sound} Icon={Volume2} bind:checked={sound.value} />
  </div>
</Sheet>
