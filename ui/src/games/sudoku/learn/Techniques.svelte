<script lang="ts">
  import Page from "$parts/Page.svelte";
  import { texts } from "../texts/texts";
  import TechniqueList from "./TechniqueList.svelte";
</script>

<Page title={texts.techniques}><TechniqueList /></Page>
