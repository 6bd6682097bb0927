<script lang="ts">
  import House from "@lucide/svelte/icons/house";
  import Info from "@lucide/svelte/icons/info";
  import LibraryBig from "@lucide/svelte/icons/library-big";
  import { router } from "$lib/router.svelte";
  import Row from "$parts/Row.svelte";
  import { texts } from "./texts";
</script>

<div class="rows">
  <Row
    Icon={House}
    label={texts.house}
    detail={texts.houseDetail}
    leadsOn
    onclick={() => router.go("words/house")}
  />
  <Row
    Icon={LibraryBig}
    label={texts.dictionaries}
    detail={texts.dictionariesDetail}
    leadsOn
    onclick={() => router.go("words/lists")}
  />
  <Row Icon={Info} label={texts.credits} leadsOn onclick={() => router.go("credits")} />
</div>
