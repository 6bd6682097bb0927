<!-- Confirms what any of the people may do at any moment, and never guesses which of them it is. -->
<script lang="ts" generics="T extends GameTypes">
  import type { Seat } from "$generated/api";
  import type { GameTypes } from "$games/registry";
  import type { Session } from "$lib/session.svelte";
  import Button from "../Button.svelte";
  import Confirm from "../Confirm.svelte";
  import Sheet from "../Sheet.svelte";

  interface Props {
    session: Session<T>;
    action: T["action"];
    /** Who may do it. */
    seats: Seat[];
    /** The question for a person who plays alone, or against bots. */
    alone: (seat: Seat) => { title: string; text: string; yes: string };
    /** The question between people, with a button for each. */
    among: { title: string; text: string; yes: (name: string) => string };
    isDanger?: boolean;
    onclose: () => void;
  }

  let { session, action, seats, alone, among, isDanger = false, onclose }: Props = $props();

  const act = (seat: Seat): void => void session.act(action, { seat });

  function choose(seat: Seat): void {
    act(seat);
    onclose();
  }
</script>

{#if session.people.length > 1}
  <Sheet title={among.title} {onclose}>
    <p>{among.text}</p>
    {#snippet footer()}
      {#each seats as seat (seat)}
        <Button look={isDanger ? "danger" : "primary"} guarded onclick={() => choose(seat)}>
          {among.yes(session.nameOf(seat))}
        </Button>
      {/each}
    {/snippet}
  </Sheet>
{:else}
  {const seat = $derived(session.people[0] ?? 0)}
  <Confirm {...alone(seat)} {isDanger} onconfirm={() => act(seat)} {onclose} />
{/if}
