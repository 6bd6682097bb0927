<script lang="ts">
  import Stroke from "./Stroke.svelte";
</script>

<Stroke mark="x" size="44px" /><Stroke mark="o" size="44px" />
