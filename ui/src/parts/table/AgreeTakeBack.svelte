<!-- Between two people, a move is taken back only if the other agrees. -->
<script lang="ts" generics="T extends GameTypes">
  import type { Seat } from "$generated/api";
  import type { GameTypes } from "$games/registry";
  import type { Session } from "$lib/session.svelte";
  import Confirm from "../Confirm.svelte";
  import { texts } from "./texts";

  interface Props {
    session: Session<T>;
    /** Whose move it is. */
    seat: Seat;
    action: T["action"];
    onclose: () => void;
  }

  let { session, seat, action, onclose }: Props = $props();
</script>

<Confirm
  title={texts.takeBack.title}
  yes={texts.takeBack.yes}
  no={texts.takeBack.no}
  text={texts.takeBack.agreed(session.nameOf(seat), session.nameOf(1 - seat))}
  onconfirm={() => session.act(action, { seat })}
  {onclose}
/>
