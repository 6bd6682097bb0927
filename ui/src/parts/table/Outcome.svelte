<!-- The result of a finished game, at the head of its sheet or its review. -->
<script lang="ts">
  import type { Circumstances, TableView } from "$generated/api";
  import { common } from "$lib/texts";
  import Hero from "../Hero.svelte";
  import { seriesScore } from "./occasion";
  import { finalScores, isIncomplete, outcomeTitle } from "./result";
  import { texts } from "./texts";

  interface Props {
    table: TableView;
    title?: string;
    reason?: string;
    circumstances?: Circumstances;
  }

  let { table, title, reason, circumstances }: Props = $props();

  /** Between people, it names those who had help. */
  const help = $derived.by(() => {
    const people = table.seats.filter(({ bot }) => bot === null);
    const helped = table.seats.filter((_, seat) => circumstances?.merits[seat] === "assisted");
    if (people.length < 2 || helped.length === 0) return common.assisted;
    return texts.helped(helped.map(({ name }) => name));
  });
  const over = $derived([
    (circumstances && seriesScore(table, circumstances)) ?? common.finished,
    ...(table.standing.assisted ? [help] : []),
  ]);
</script>

<Hero
  over={isIncomplete(table) ? undefined : over.join(" · ")}
  title={title ?? outcomeTitle(table)}
  under={reason ?? finalScores(table)}
/>
