<script lang="ts" module>
  import type { Seat } from "$generated/api";
  import type { Types } from "$generated/scrabble";
  import type { Session } from "$lib/session.svelte";

  /** Whose move would go: that of the last person to have moved, unless someone resigned since. */
  export function takerOf({ table, view }: Session<Types>): Seat | null {
    if (view.mode.kind !== "classic" || view.end || view.dispute) return null;
    const last = view.turns.findLast(({ seat }) => table.seats[seat]?.bot === null);
    return last && last.deed.kind !== "resigned" ? last.seat : null;
  }
</script>

<script lang="ts">
  import Confirm from "$parts/Confirm.svelte";
  import { texts as playTexts } from "../texts";
  import { texts } from "./texts";

  let { session, onclose }: { session: Session<Types>; onclose: () => void } = $props();

  const seat = $derived(takerOf(session) ?? undefined);
  const undone = $derived.by(() => {
    const taker = seat === undefined ? undefined : session.table.seats[seat];
    const later = session.view.turns.toReversed().findIndex((turn) => turn.seat === seat);
    return taker ? texts.takeBack.undone(taker.name, later) : "";
  });
  const others = $derived(
    session.table.seats.flatMap((row, at) => (row.bot === null && at !== seat ? row.name : [])),
  );
  const consent = $derived(others.length ? texts.takeBack.agreed(others) : texts.takeBack.alone);
</script>

<Confirm
  title={playTexts.menu.takeBack}
  text="{undone} {consent} {texts.help.assisted}"
  yes={texts.takeBack.yes}
  no={texts.takeBack.no}
  onconfirm={() => session.act({ kind: "take_back" }, { seat })}
  {onclose}
/>
