<script lang="ts" module>
  import type { PlayerId } from "$generated/api";

  /** Outlives the screen, so that coming back from a game finds the same list. */
  const filter = $state<{ game?: string; player?: PlayerId }>({});
</script>

<script lang="ts">
  import FileUp from "@lucide/svelte/icons/file-up";
  import HistoryIcon from "@lucide/svelte/icons/history";
  import type { GameRow } from "$generated/api";
  import { cards, gameName } from "$games/registry";
  import { call } from "$lib/backend";
  import { importFile } from "$lib/exchange";
  import { explain } from "$lib/failureTexts";
  import { Live } from "$lib/live.svelte";
  import { notify } from "$lib/notices.svelte";
  import { common } from "$lib/texts";
  import Button from "$parts/Button.svelte";
  import Empty from "$parts/Empty.svelte";
  import IconButton from "$parts/IconButton.svelte";
  import Page from "$parts/Page.svelte";
  import Select from "$parts/Select.svelte";
  import GameLine from "./GameLine.svelte";
  import GameSheet from "./GameSheet.svelte";
  import { texts } from "./texts";

  const PAGE = 30;

  let chosen = $state.raw<GameRow>();
  const players = new Live(() => call("players", {}));

  /** Daily attempts stay in their calendar, where they spoil nobody's day. */
  function section(finished: boolean) {
    const shown = $state({ limit: PAGE });
    const rows = new Live(() =>
      call("games", { ...filter, finished, daily: false, limit: shown.limit + 1 }),
    );
    return { finished, shown, rows };
  }

  const sections = [section(false), section(true)];
  const error = $derived(sections.find(({ rows }) => rows.error)?.rows.error);
  const isEmpty = $derived(sections.every(({ rows }) => rows.answer?.length === 0));
  const isFiltered = $derived(filter.game !== undefined || filter.player !== undefined);

  $effect(() => {
    if (players.answer?.every(({ id }) => id !== filter.player)) filter.player = undefined;
  });

  function refresh(): void {
    for (const live of [players, ...sections.map(({ rows }) => rows)]) live.refresh();
  }

  async function remove({ id }: GameRow): Promise<void> {
    chosen = undefined;
    await call("delete_game", { id }).finally(refresh);
    const run = (): void => void call("undelete_game", { id }).then(refresh);
    notify(texts.deleted, { action: { label: texts.undo, run } });
  }
</script>

<Page title={common.tabs.games} isTab>
  {#snippet tools()}
    <IconButton Icon={FileUp} label={texts.import} onclick={() => importFile().then(refresh)} />
  {/snippet}
  {#if isFiltered || !isEmpty}
    <div class="actions">
      <Select
        label={texts.game}
        options={[
          { value: "", label: texts.allGames },
          ...cards.map(({ id }) => ({ value: id, label: gameName(id) })),
        ]}
        bind:value={() => filter.game ?? "", (game) => (filter.game = game || undefined)}
      />
      <Select
        label={texts.player}
        options={[
          { value: 0, label: texts.allPlayers },
          ...(players.answer ?? []).map(({ id, name }) => ({ value: id, label: name })),
        ]}
        bind:value={() => filter.player ?? 0, (player) => (filter.player = player || undefined)}
      />
    </div>
  {/if}
  {#if error}
    <p role="alert">{explain(error)}</p>
  {:else if isEmpty}
    <Empty Icon={HistoryIcon} text={isFiltered ? texts.noMatch : texts.none} />
  {/if}
  {#each sections as { finished, shown, rows } (finished)}
    {#if rows.answer?.length}
      <h2>{finished ? texts.finished : common.inProgress}</h2>
      <div class="rows">
        {#each rows.answer.slice(0, shown.limit) as row (row.id)}
          <GameLine {row} onclick={() => (chosen = row)} />
        {/each}
      </div>
      {#if rows.answer.length > shown.limit}
        <Button onclick={() => (shown.limit += 2 * PAGE)}>{texts.more}</Button>
      {/if}
    {/if}
  {/each}
</Page>

{#if chosen}
  <GameSheet row={chosen} ondelete={remove} onclose={() => (chosen = undefined)} />
{/if}
