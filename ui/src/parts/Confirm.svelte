<!-- Nothing irreversible happens on a single tap. -->
<script lang="ts">
  import { common } from "$lib/texts";
  import Button from "./Button.svelte";
  import Sheet from "./Sheet.svelte";

  interface Props {
    title: string;
    text: string;
    /** The label of the button that goes ahead. */
    yes: string;
    /** The label of the other one, where "Cancel" would be ambiguous. */
    no?: string;
    isDanger?: boolean;
    onconfirm: () => void;
    onclose: () => void;
  }

  let { title, text, yes, no, isDanger = false, onconfirm, onclose }: Props = $props();

  function confirm(): void {
    onconfirm();
    onclose();
  }
</script>

<Sheet {title} {onclose}>
  <p>{text}</p>
  {#snippet footer()}
    <Button onclick={onclose}>{no ?? common.cancel}</Button>
    <Button look={isDanger ? "danger" : "primary"} guarded onclick={confirm}>{yes}</Button>
  {/snippet}
</Sheet>
