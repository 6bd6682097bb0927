import { mount } from "svelte";
import { loadPreferences } from "$lib/preferences.svelte";
import { router } from "$lib/router.svelte";
import App from "./App.svelte";

async function start(): Promise<void> {
  await loadPreferences();
  router.start();
  mount(App, { target: document.getElementById("app") ?? document.body });
}

void start();
