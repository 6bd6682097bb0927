<!-- After a loss, takes the losing move back in a game that counts for nothing. -->
<script lang="ts" generics="T extends GameTypes">
  import Undo from "@lucide/svelte/icons/undo-2";
  import type { GameTypes } from "$games/registry";
  import { takeSecondChance, type Session } from "$lib/session.svelte";
  import Confirm from "../Confirm.svelte";
  import IconButton from "../IconButton.svelte";
  import { texts } from "../table/texts";

  let { session }: { session: Session<T> } = $props();

  let isAsking = $state(false);

  const seat = $derived(session.circumstances?.second_chance ?? null);
</script>

{#if seat !== null}
  <div>
    <IconButton
      captioned
      Icon={Undo}
      label={texts.secondChance.button}
      onclick={() => (isAsking = true)}
    />
  </div>
  {#if isAsking}
    {const move = $derived(
      session.people.length > 1
        ? texts.takeBack.agreed(session.nameOf(seat), session.nameOf(1 - seat))
        : texts.secondChance.alone,
    )}
    <Confirm
      title={texts.takeBack.title}
      text="{move} {texts.secondChance.cost}"
      yes={texts.secondChance.yes}
      no={texts.takeBack.no}
      onconfirm={() => takeSecondChance(session.id)}
      onclose={() => (isAsking = false)}
    />
  {/if}
{/if}

<style>
  div {
    display: flex;
    flex: none;
  }
</style>
