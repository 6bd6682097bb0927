<script lang="ts">
  import { front } from "$front/parts";
  import { language } from "$lib/language";
  import { report } from "$lib/notices.svelte";
  import { theme } from "$lib/preferences.svelte";
  import { reviews } from "$lib/reviews.svelte";
  import { router } from "$lib/router.svelte";
  import { guardsSecondTaps } from "$lib/secondTap";
  import { isSystemDark } from "$lib/systemTheme";
  import { isField, quickTaps } from "$lib/touch";
  import Failed from "$parts/Failed.svelte";
  import Notices from "$parts/Notices.svelte";
  import TabBar from "$parts/TabBar.svelte";
  import Home from "./screens/home/Home.svelte";
  import { loadScreen, tabs } from "./screens/registry";

  const [name = "", ...params] = $derived(router.path.split("/"));

  $effect.pre(() => {
    const isDark = theme.value === "system" ? isSystemDark() : theme.value === "dark";
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
    document.documentElement.lang = language();
    window.androidFrame?.setTheme(theme.value, isDark);
  });

  // Any screen may have ended or restored a game.
  $effect(() => {
    void router.path;
    reviews.wake();
  });

  function keepMenuForFields(event: MouseEvent): void {
    if (!isField(event.target)) event.preventDefault();
  }

  /** A phone's keyboard shrinks the page. */
  function keepFieldInSight(): void {
    const focused = document.activeElement;
    if (isField(focused)) focused.scrollIntoView({ block: "nearest" });
  }
</script>

<svelte:window
  oncontextmenu={keepMenuForFields}
  onresize={keepFieldInSight}
  onunhandledrejection={(event) => report(event.reason)}
/>

<svelte:document onvisibilitychange={reviews.wake} />

<div class="app" {@attach quickTaps} {@attach guardsSecondTaps}>
  <front.Gate>
    {#key router.path}
      <svelte:boundary>
        {#if name === ""}
          <Home />
        {:else}
          {#await loadScreen(name) then Screen}
            <Screen {params} />
          {:catch error}
            <Failed {error} />
          {/await}
        {/if}
        {#snippet failed(error)}
          <Failed {error} />
        {/snippet}
      </svelte:boundary>
    {/key}
    {#if tabs.some((tab) => tab.path === router.path)}
      <TabBar {tabs} />
    {/if}
  </front.Gate>
</div>
<Notices sheet={null} />

<style>
  .app {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
</style>
