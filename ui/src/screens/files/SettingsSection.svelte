<script lang="ts">
  import ArchiveRestore from "@lucide/svelte/icons/archive-restore";
  import Save from "@lucide/svelte/icons/save";
  import Users from "@lucide/svelte/icons/users";
  import { exportFile, importFile } from "$lib/exchange";
  import { router } from "$lib/router.svelte";
  import Row from "$parts/Row.svelte";
  import { texts } from "./texts";
</script>

<h2>{texts.title}</h2>
<div class="rows">
  <Row
    label={texts.players}
    detail={texts.playersDetail}
    Icon={Users}
    leadsOn
    onclick={() => router.go("players")}
  />
  <Row
    label={texts.backup}
    detail={texts.backupDetail}
    Icon={Save}
    onclick={() => exportFile({ kind: "backup" })}
  />
  <Row
    label={texts.restore}
    detail={texts.restoreDetail}
    Icon={ArchiveRestore}
    onclick={importFile}
  />
</div>
{#if window.androidFrame?.isTooLargeForBackup()}<p class="soft">{texts.tooLarge}</p>{/if}
