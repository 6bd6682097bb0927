<script lang="ts">
  import Vibrate from "@lucide/svelte/icons/vibrate";
  import Volume2 from "@lucide/svelte/icons/volume-2";
  import type { Component } from "svelte";
  import { front } from "$front/parts";
  import { chosenLanguage, sound, theme, vibration } from "$lib/preferences.svelte";
  import { common } from "$lib/texts";
  import Choice from "$parts/Choice.svelte";
  import Page from "$parts/Page.svelte";
  import Switch from "$parts/Switch.svelte";
  import { texts } from "./texts";

  /** What other screens put here. */
  const sections = Object.values(
    import.meta.glob<Component>("../*/SettingsSection.svelte", { eager: true, import: "default" }),
  );
</script>

<Page title={common.tabs.settings} isTab>
  <div class="rows">
    <Choice
      label={texts.theme}
      options={(["system", "light", "dark"] as const).map((value) => ({
        value,
        label: texts[value],
      }))}
      bind:value={theme.value}
    />
    <Choice
      label={texts.language}
      options={[
        { value: "system", label: texts.system },
        { value: "fr", label: "Français" },
        { value: "en", label: "English" },
      ] as const}
      bind:value={chosenLanguage.value}
    />
    <Switch label={common.sound} Icon={Volume2} bind:checked={sound.value} />
    <Switch label={texts.vibration} Icon={Vibrate} bind:checked={vibration.value} />
  </div>
  {#each sections as Section, index (index)}<Section />{/each}
  <front.SettingsSection />
</Page>
