<script lang="ts">
  import Keyboard from "@lucide/svelte/icons/keyboard";
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import List from "@lucide/svelte/icons/list";
  import Pointer from "@lucide/svelte/icons/pointer";
  import Users from "@lucide/svelte/icons/users";
  import HelpItem from "$parts/table/HelpItem.svelte";
  import { help } from "./texts/help";
</script>

<HelpItem {...help.move} Icon={Pointer} />
<HelpItem {...help.list} Icon={List} />
<HelpItem {...help.hint} Icon={Lightbulb} />
<HelpItem {...help.two} Icon={Users} />
<HelpItem {...help.keys} Icon={Keyboard} />
