<script lang="ts">
  import KeyboardIcon from "@lucide/svelte/icons/keyboard";
  import Pointer from "@lucide/svelte/icons/pointer";
  import Timer from "@lucide/svelte/icons/timer";
  import Volume from "@lucide/svelte/icons/volume-2";
  import { language } from "$lib/language";
  import HelpItem from "$parts/table/HelpItem.svelte";
  import { help } from "./helpTexts";
  import Keyboard from "./Keyboard.svelte";
</script>

<HelpItem {...help.keys}>
  <Keyboard
    language={language()}
    letters={{ C: "placed", A: "placed", N: "misplaced", R: "misplaced", D: "absent" }}
  />
</HelpItem>
<HelpItem Icon={Pointer} {...help.found} />
<HelpItem Icon={KeyboardIcon} {...help.physical} />
<HelpItem Icon={Timer} {...help.clock} />
<HelpItem Icon={Volume} {...help.tones} />
