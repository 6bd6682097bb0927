<script lang="ts">
  import CalendarCheck from "@lucide/svelte/icons/calendar-check";
  import { call } from "$lib/backend";
  import { Live } from "$lib/live.svelte";
  import { router } from "$lib/router.svelte";
  import Row from "$parts/Row.svelte";
  import { calendarOf } from "./calendar";
  import { cardTexts as texts } from "./cardTexts";
  import { challenger, today } from "./days";

  const day = $derived(today());

  const summary = new Live(async () => {
    const request = { today: day };
    const players = await call("players", {});
    const player = challenger(players);
    const { games, attempts, streak } = await calendarOf({
      ...request,
      player: player?.id,
    });
    const done = games.filter((game) =>
      attempts.some((row) => row.game === game && row.day === request.today && row.finished),
    );
    return [
      players.length > 1 && player?.name,
      texts.done(done.length, games.length),
      streak > 0 && texts.streak(streak),
    ];
  });
</script>

<div class="rows">
  <Row
    label={texts.title}
    detail={summary.answer?.filter(Boolean).join(" · ") ?? "\u00a0"}
    Icon={CalendarCheck}
    leadsOn
    onclick={() => router.go("daily")}
  />
</div>
