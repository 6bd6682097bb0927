<!-- What every game shares around its board: header, menu, curtain, pause and end. -->
<script lang="ts" generics="T extends GameTypes">
  import EllipsisVertical from "@lucide/svelte/icons/ellipsis-vertical";
  import Eye from "@lucide/svelte/icons/eye";
  import Play from "@lucide/svelte/icons/play";
  import { onMount, type Snippet } from "svelte";
  import { gameName, type GameTypes } from "$games/registry";
  import { afterPaint } from "$lib/frames";
  import { prepareFormats } from "$lib/language";
  import type { Session } from "$lib/session.svelte";
  import { common } from "$lib/texts";
  import Button from "../Button.svelte";
  import Header from "../Header.svelte";
  import IconButton from "../IconButton.svelte";
  import BoardLayout from "./BoardLayout.svelte";
  import End, { type Ending } from "../end/End.svelte";
  import Menu, { type MenuItem } from "./Menu.svelte";
  import { occasionOf } from "./occasion";
  import Panel from "./Panel.svelte";
  import { texts } from "./texts";

  interface Props {
    session: Session<T>;
    /** In the header, before the menu. */
    badge?: Snippet;
    top?: Snippet;
    /** Drawn in a size container: a square board is `100cqmin` wide. */
    board: Snippet;
    /** Not drawn behind the curtain, in a pause or at the end. */
    controls: Snippet;
    menu?: MenuItem[];
    /** Rows of the game's own preferences, in the menu. */
    settings?: Snippet;
    ending?: Ending;
    /** Under the curtain's title. */
    curtainDetail?: string;
    /** The controls offer a `HandOverButton`; otherwise the curtain drops by itself. */
    offersHandOver?: boolean;
    /** Delays the curtain and the end, while a move is still being shown. */
    isAnimating?: boolean;
  }

  let {
    session,
    badge,
    top,
    board,
    controls: ownControls,
    menu = [],
    settings,
    ending = {},
    curtainDetail,
    offersHandOver = false,
    isAnimating = false,
  }: Props = $props();

  let isMenuOpen = $state(false);
  /** The panels that replace the controls keep their height, so that the board stays still. */
  let controlsHeight = $state(0);
  const phase = $derived(session.phase);

  onMount(() => void afterPaint().then(prepareFormats));

  $effect(() => {
    if (phase.kind === "hand_over" && !offersHandOver && !isAnimating) void session.handOver();
  });
</script>

<BoardLayout {top} {board}>
  {#snippet header()}
    <Header
      title={gameName(session.table.game)}
      detail={occasionOf(session.table, session.circumstances)}
    >
      {@render badge?.()}
      <IconButton Icon={EllipsisVertical} label={common.menu} onclick={() => (isMenuOpen = true)} />
    </Header>
  {/snippet}
  {#snippet controls()}
    <!-- A game opened on a panel has had no controls to measure: these go before any paint. -->
    {#if controlsHeight === 0 && (phase.kind === "curtain" || phase.kind === "paused")}
      <div inert style:visibility="hidden" bind:offsetHeight={controlsHeight}>
        {@render ownControls()}
      </div>
    {/if}
    {#if phase.kind === "curtain"}
      {const { next } = $derived(phase)}
      <Panel
        title={texts.passTo(session.nameOf(next))}
        detail={curtainDetail}
        height={controlsHeight}
      >
        <Button look="primary" Icon={Eye} guarded onclick={() => session.reveal(next)}>
          {texts.iAm(session.nameOf(next))}
        </Button>
      </Panel>
    {:else if phase.kind === "paused"}
      <Panel title={texts.paused} detail={texts.pausedDetail} height={controlsHeight}>
        <Button look="primary" Icon={Play} onclick={session.resume}>{common.resume}</Button>
      </Panel>
    {:else if phase.kind === "over" && !isAnimating}
      <End {session} {ending} height={controlsHeight} />
    {:else if session.stalled}
      <Panel title={texts.stalled} height={controlsHeight}>
        <Button look="primary" onclick={() => session.think()}>{common.retry}</Button>
      </Panel>
    {:else}
      <div bind:offsetHeight={controlsHeight}>{@render ownControls()}</div>
    {/if}
  {/snippet}
</BoardLayout>

{#if isMenuOpen}
  <Menu {session} items={menu} {settings} onclose={() => (isMenuOpen = false)} />
{/if}
