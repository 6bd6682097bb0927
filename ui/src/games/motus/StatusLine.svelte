<!-- Above the keys: the number of the try, or why a word was refused. It covers no row. -->
<script lang="ts">
  import type { Refusal } from "$generated/motus";
  import { texts, wordRefusal } from "./texts";

  interface Props {
    status: string;
    isNews: boolean;
    refusal: Refusal | undefined;
    /** The player wants that unknown word accepted. */
    oncontest: (word: string) => void;
  }

  let { status, isNews, refusal, oncontest }: Props = $props();
</script>

<div class={{ isNews }}>
  <p role="alert">{refusal ? wordRefusal(refusal) : ""}</p>
  {#if !refusal}
    <span>{status}</span>
  {:else if refusal.kind === "faulty" && refusal.fault === "not_in_dictionary"}
    {const { word } = $derived(refusal)}
    <button onclick={() => oncontest(word)}>{texts.accept}</button>
  {/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: center;
    min-height: 2.25rem;
    padding-inline: 10px;
    color: var(--ink-soft);
    font-size: 0.875rem;
    line-height: 1.15;
    text-align: center;
  }
  .isNews {
    color: var(--ink);
    font-weight: 650;
  }
  p {
    color: var(--danger);
    font-weight: 650;
  }
  button {
    flex: none;
    align-self: stretch;
    padding-inline: 12px 4px;
    color: var(--action);
    font-weight: 700;
    text-decoration: underline;
  }
</style>
