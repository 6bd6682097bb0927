<script lang="ts">
  import type { Occupant } from "$generated/api";
  import { loadGame } from "$games/registry";
  import { call } from "$lib/backend";
  import { Setup } from "$lib/setup.svelte";
  import Failed from "$parts/Failed.svelte";
  import { nextPerson } from "$parts/table/seats";
  import WithGame from "$parts/table/WithGame.svelte";

  let { params }: { params: string[] } = $props();

  async function load() {
    const [id = ""] = params;
    const [game, last, players] = await Promise.all([
      loadGame(id),
      call("last_choices", { game: id }),
      call("players", {}),
    ]);
    const firstSeats: Occupant[] = [];
    for (const seat of game.seats.first) {
      firstSeats.push(seat === "person" ? nextPerson(firstSeats, players) : { bot: seat });
    }
    if (last.seats.length === 0) Object.assign(last.options as object, game.firstOptions?.());
    return { game, setup: new Setup(id, last, firstSeats, players, game.wordRefusal) };
  }

  const loading = load();
</script>

{#await loading then { game, setup }}
  <WithGame {game}><game.Setup {setup} /></WithGame>
{:catch error}
  <Failed {error} />
{/await}
