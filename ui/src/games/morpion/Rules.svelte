<script lang="ts">
  import HelpItem from "$parts/table/HelpItem.svelte";
  import Picture from "./Picture.svelte";
  import { texts } from "./texts";
</script>

<HelpItem {...texts.rules.line}>
  <Picture moves={[0, 3, 1, 4, 2]} line={[0, 2]} />
  <Picture moves={[0, 4, 1, 2, 8, 6]} line={[2, 6]} />
</HelpItem>
<HelpItem {...texts.rules.draw}><Picture moves={[0, 1, 2, 4, 3, 5, 7, 6, 8]} /></HelpItem>
<HelpItem {...texts.rules.fork}><Picture moves={[4, 1, 0, 8]} hint={6} /></HelpItem>
<HelpItem {...texts.rules.large}>
  <Picture size={6} moves={[14, 15, 21, 20, 7, 9, 28]} line={[7, 28]} />
</HelpItem>
