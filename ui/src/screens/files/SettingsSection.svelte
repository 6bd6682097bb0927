<script lang="ts">
  import ArchiveRestore from "@lucide/svelte/icons/archive-restore";
  import Save from "@lucide/svelte/icons/save";
  import Users from "@lucide/svelte/icons/users";
  import { call } from "$lib/backend";
  import { exportFile, importFile } from "$lib/exchange";
  import { router } from "$lib/router.svelte";
  import Row from "$parts/Row.svelte";
  import { texts } from "./texts";

  let running = $state<"backup" | "restore">();

  async function run(job: typeof running, work: () => Promise<unknown>): Promise<void> {
    if (running) return;
    running = job;
    await work().finally(() => (running = undefined));
  }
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
    detail={running === "backup" ? texts.working : texts.backupDetail}
    Icon={Save}
    onclick={() => run("backup", () => exportFile(call("backup", {})))}
  />
  <Row
    label={texts.restore}
    detail={running === "restore" ? texts.working : texts.restoreDetail}
    Icon={ArchiveRestore}
    onclick={() => run("restore", importFile)}
  />
</div>
