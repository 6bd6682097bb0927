<script lang="ts">
  import HelpItem from "$parts/table/HelpItem.svelte";
  import { help } from "./helpTexts";
  import Marked from "./Marked.svelte";
</script>

<HelpItem {...help.goal}>
  <Marked word="C·····" marks={["absent", "hint", "hint", "hint", "hint", "hint"]} />
</HelpItem>
<HelpItem {...help.marks}>
  <Marked
    word={help.example}
    marks={["placed", "placed", "misplaced", "absent", "misplaced", "absent"]}
  />
  <Marked word="CARTON" marks={Array(6).fill("placed")} />
</HelpItem>
<HelpItem {...help.solo} />
<HelpItem {...help.duel}>
  <Marked word="CARTTO" marks={Array(6).fill("faulty")} />
  <Marked word="CAR···" marks={["absent", "hint", "bonus", "hint", "hint", "hint"]} />
</HelpItem>
<HelpItem {...help.lastChance} />
