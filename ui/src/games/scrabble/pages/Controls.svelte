<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import CornerLeftDown from "@lucide/svelte/icons/corner-left-down";
  import Keyboard from "@lucide/svelte/icons/keyboard";
  import Move from "@lucide/svelte/icons/move";
  import Pointer from "@lucide/svelte/icons/pointer";
  import ZoomIn from "@lucide/svelte/icons/zoom-in";
  import HelpItem from "$parts/table/HelpItem.svelte";
  import Patch from "./Patch.svelte";
  import { texts } from "./texts";

  const { example, controls } = $derived(texts);
</script>

<HelpItem Icon={Move} {...controls.drag} />
<HelpItem Icon={Pointer} {...controls.tap}><Patch rows={[`${example.first}>.`]} /></HelpItem>
<HelpItem Icon={CornerLeftDown} {...controls.back} />
<HelpItem Icon={ZoomIn} {...controls.zoom} />
<HelpItem Icon={BookOpen} {...controls.define} />
<HelpItem Icon={Keyboard} {...controls.keys} />
