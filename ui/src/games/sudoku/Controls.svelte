<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import Keyboard from "@lucide/svelte/icons/keyboard";
  import Pause from "@lucide/svelte/icons/pause";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Pointer from "@lucide/svelte/icons/pointer";
  import HelpItem from "$parts/table/HelpItem.svelte";
  import { helpTexts } from "./texts/help";
</script>

<HelpItem Icon={Pointer} {...helpTexts.placing} />
<HelpItem Icon={Pencil} {...helpTexts.notes} />
<HelpItem Icon={CircleCheck} {...helpTexts.jolts} />
<HelpItem Icon={Pause} {...helpTexts.pause} />
<HelpItem Icon={Keyboard} {...helpTexts.keyboard} />
