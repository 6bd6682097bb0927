<script lang="ts">
  import type { Types } from "$generated/morpion";
  import type { Setup } from "$lib/setup.svelte";
  import Choice from "$parts/Choice.svelte";
  import SetupScreen from "$parts/setup/SetupScreen.svelte";
  import { texts } from "./texts";

  /** Each size, and the alignment that it starts with. */
  const USUAL: Record<number, number> = { 3: 3, 4: 4, 5: 4, 6: 4, 7: 5, 8: 5, 9: 5, 10: 5 };

  let { setup }: { setup: Setup<Types> } = $props();

  const options = $derived(setup.options);
  const align = $derived(options.align ?? USUAL[options.size] ?? 3);
  const numbered = (value: number) => ({ value, label: String(value) });
  const sizes = $derived(
    Object.keys(USUAL).map((size) => ({ ...numbered(+size), detail: texts.grid(+size) })),
  );
  const alignments = $derived([3, 4, 5].filter((count) => count <= options.size).map(numbered));

  function resize(size: number): void {
    setup.options = { size, align: USUAL[size] ?? null };
  }
</script>

<SetupScreen
  {setup}
  summary={[texts.grid(options.size), texts.goal(align)]}
  seatRoles={[texts.starts, "O"]}
>
  <Choice label={texts.size} options={sizes} bind:value={() => options.size, resize} />
  {#if alignments.length > 1}
    <Choice
      label={texts.align}
      options={alignments}
      bind:value={() => align, (chosen) => (options.align = chosen)}
    />
  {/if}
</SetupScreen>
