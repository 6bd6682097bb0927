<!-- Today's sitting, for each player who has one. -->
<script lang="ts">
  import Target from "@lucide/svelte/icons/target";
  import { call } from "$lib/backend";
  import { tied } from "$lib/language";
  import { Live } from "$lib/live.svelte";
  import { reviews } from "$lib/reviews.svelte";
  import { router } from "$lib/router.svelte";
  import Dots from "$parts/coach/Dots.svelte";
  import { trainingPath } from "$parts/coach/paths";
  import { coachTexts } from "$parts/coach/texts";
  import Row from "$parts/Row.svelte";
  import { cardTexts } from "./cardTexts";

  /** Those who played last. */
  const MAX_PLAYERS = 4;

  const sittings = new Live(async () => {
    void reviews.revision;
    const players = await call("players", {});
    const all = players.slice(0, MAX_PLAYERS).map(async ({ id, name }) => {
      const { due, size, done_today } = await call("sitting", { player: id });
      const done = Math.min(size, done_today);
      return {
        id,
        name: players.length > 1 && name,
        done,
        left: Math.min(due.length, size - done),
      };
    });
    return (await Promise.all(all)).filter(({ done, left }) => done + left > 0);
  });
</script>

{#if sittings.answer?.length}
  <div class="rows">
    {#each sittings.answer as { id, name, done, left } (id)}
      <Row
        label={coachTexts.toReview}
        detail={[name, left > 0 ? tied(cardTexts.left(left)) : cardTexts.done]
          .filter(Boolean)
          .join(" · ")}
        Icon={Target}
        leadsOn
        onclick={() => router.go(trainingPath.sitting(id))}
      >
        <Dots {done} all={done + left} />
      </Row>
    {/each}
  </div>
{/if}
