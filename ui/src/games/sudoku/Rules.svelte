<script lang="ts">
  import Heart from "@lucide/svelte/icons/heart";
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import SignalHigh from "@lucide/svelte/icons/signal-high";
  import HelpItem from "$parts/table/HelpItem.svelte";
  import { squaresOf, unitsOf } from "./geometry";
  import Picture from "./Picture.svelte";
  import { helpTexts } from "./texts/help";

  /** The middle row, column and block of a solved grid. */
  const CROSS = "....6........4........1.......594...587321946...678.......5........3........8....";
</script>

<HelpItem {...helpTexts.goal}>
  <Picture width={250} squares={squaresOf(CROSS)} drawing={{ units: unitsOf(40) }} />
</HelpItem>
<HelpItem Icon={Heart} {...helpTexts.hearts} />
<HelpItem Icon={SignalHigh} {...helpTexts.levels} />
<HelpItem Icon={Lightbulb} {...helpTexts.hints} />
