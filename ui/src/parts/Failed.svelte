<!-- Stands in for a screen that could not be shown, with the cause. -->
<script lang="ts">
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import { explain } from "$lib/failureTexts";
  import { router } from "$lib/router.svelte";
  import { common } from "$lib/texts";
  import Button from "./Button.svelte";
  import Empty from "./Empty.svelte";
  import Page from "./Page.svelte";

  let { error }: { error: unknown } = $props();
</script>

<Page title={router.path === "" ? "Mallette" : common.failedTitle} isTab={router.path === ""}>
  <div role="alert"><Empty Icon={TriangleAlert} text={explain(error)} /></div>
  {#snippet footer()}
    <Button look="primary" onclick={() => location.reload()}>{common.retry}</Button>
  {/snippet}
</Page>
