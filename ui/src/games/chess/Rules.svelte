<!-- The tutorial's lessons as one page, then the draws and the clock. -->
<script lang="ts">
  import Handshake from "@lucide/svelte/icons/handshake";
  import Timer from "@lucide/svelte/icons/timer";
  import type { Requests } from "$generated/chess";
  import { caller } from "$lib/backend";
  import { language } from "$lib/language";
  import { router } from "$lib/router.svelte";
  import Button from "$parts/Button.svelte";
  import HelpItem from "$parts/table/HelpItem.svelte";
  import Board from "./board/Board.svelte";
  import { help } from "./texts/help";
  import { texts } from "./texts/play";

  const call = caller<Requests>();

  async function load() {
    const lessons = await call("chess_lessons", { language: language() });
    const illustrated = lessons.map(async (lesson, at) => ({
      ...lesson,
      start: await call("chess_lesson", { lesson: at, moves: [] }),
    }));
    return Promise.all(illustrated);
  }
</script>

<HelpItem {...help.goal} />
<Button onclick={() => router.go("game/chess/tutorial")}>{texts.tutorial}</Button>
{#await load() then lessons}
  {#each lessons as { title, rule, start } (title)}
    <HelpItem {title} text={rule}>
      <Board
        placement={start.placement}
        legal={start.legal}
        last={start.last}
        check={start.check}
        shown={start.piece ?? undefined}
        size="208px"
      />
    </HelpItem>
  {/each}
{/await}
<HelpItem {...help.draws} Icon={Handshake} />
<HelpItem {...help.clock} Icon={Timer} />
