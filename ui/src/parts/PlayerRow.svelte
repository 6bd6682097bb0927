<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Player } from "$generated/api";
  import Avatar from "./Avatar.svelte";
  import Row from "./Row.svelte";

  interface Props {
    player: Player;
    detail?: string;
    onclick: () => void;
    children?: Snippet;
  }

  let { player, detail, onclick, children }: Props = $props();
</script>

<Row label={player.name} {detail} leadsOn {onclick} {children}>
  {#snippet lead()}<Avatar name={player.name} colour={player.colour} size={36} />{/snippet}
</Row>
