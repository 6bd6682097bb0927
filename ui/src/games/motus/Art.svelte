<script lang="ts">
  import { cardTexts } from "./cardTexts";
  import Marked from "./Marked.svelte";
</script>

<Marked word={cardTexts.art} marks={["placed", "misplaced", "absent"]} size={34} />
