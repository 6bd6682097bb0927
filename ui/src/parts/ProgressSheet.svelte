<!-- Holds the screen while a file is read or written. -->
<script lang="ts">
  import { common } from "$lib/texts";
  import Button from "./Button.svelte";
  import Progress from "./Progress.svelte";
  import Sheet from "./Sheet.svelte";

  interface Props {
    title: string;
    job: { readonly share: number };
    oncancel: () => void;
  }

  let { title, job, oncancel }: Props = $props();
</script>

<Sheet title="{title}…" onclose={oncancel}>
  <Progress label={title} share={job.share} />
  {#snippet footer()}
    <Button onclick={oncancel}>{common.cancel}</Button>
  {/snippet}
</Sheet>
