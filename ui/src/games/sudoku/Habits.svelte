<!-- How this device enters digits and shows the time. -->
<script lang="ts">
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import Stamp from "@lucide/svelte/icons/stamp";
  import Timer from "@lucide/svelte/icons/timer";
  import Switch from "$parts/Switch.svelte";
  import { confirmsDigits, digitFirst, showsTime } from "./preferences";
  import { texts } from "./texts/texts";
</script>

<Switch
  Icon={Stamp}
  label={texts.digitFirst}
  detail={texts.digitFirstDetail}
  bind:checked={digitFirst.value}
/>
<Switch
  Icon={CircleCheck}
  label={texts.confirm}
  detail={texts.confirmDetail}
  bind:checked={confirmsDigits.value}
/>
<Switch Icon={Timer} label={texts.showTime} bind:checked={showsTime.value} />
