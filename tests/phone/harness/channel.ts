/** Tauri's channel as Android has it: the page posts a message, and a script brings the answer. */
import type { CDPSession, Page } from "playwright-core";

const PAGE_SIDE = `{
  const waiting = new Map();
  // An answer to the page before a reload must find nobody.
  let id = Date.now() * 1000;
  window.shellAnswers = (id, way, json) => {
    waiting.get(id)?.[way](JSON.parse(json));
    waiting.delete(id);
  };
  window.__TAURI_INTERNALS__ = {
    invoke: (command, args = {}) => new Promise((resolve, reject) => {
      waiting.set(++id, { resolve, reject });
      askShell(JSON.stringify({ id, command, args }));
    }),
  };
}`;

export async function openChannel(
  page: Page,
  cdp: CDPSession,
  answer: (command: string, args: object) => Promise<unknown>,
) {
  await cdp.send("Runtime.enable");
  await cdp.send("Runtime.addBinding", { name: "askShell" });
  await page.addInitScript(PAGE_SIDE);
  cdp.on("Runtime.bindingCalled", async ({ name, payload }) => {
    if (name !== "askShell") return;
    const { id, command, args } = JSON.parse(payload);
    const [way, value] = await answer(command, args).then(
      (reply) => ["resolve", reply],
      (error) => ["reject", String(error)],
    );
    const expression = `shellAnswers(${id}, "${way}", ${JSON.stringify(JSON.stringify(value))})`;
    // The page may have closed meanwhile.
    await cdp.send("Runtime.evaluate", { expression }).catch(() => undefined);
  });
}
