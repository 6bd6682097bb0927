<!-- A page that belongs to one game: its review, a tutorial. -->
<script lang="ts">
  import { loadGame, type Screen } from "$games/registry";
  import Failed from "$parts/Failed.svelte";
  import WithGame from "$parts/table/WithGame.svelte";

  let { params }: { params: string[] } = $props();

  async function load() {
    const [id = "", name = "", ...rest] = params;
    const game = await loadGame(id);
    const page = await game.pages?.[name]?.();
    if (!page) throw new Error(`no page "${name}"`);
    return { game, Page: page.default as Screen, rest };
  }

  const loading = load();
</script>

{#await loading then { game, Page, rest }}
  <WithGame {game}><Page params={rest} /></WithGame>
{:catch error}
  <Failed {error} />
{/await}
