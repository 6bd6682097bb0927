/** `make bench` times the UI with Chromium's CPU slowed four times. */
import type { Screen } from "../../phone/harness/screen";

/** Notes in `window.usableAt` when home has been drawn with its buttons. */
export const WATCH_HOME = `new MutationObserver((_, observer) => {
  if (!document.querySelector("main button")) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => (window.usableAt = performance.now())));
}).observe(document, { childList: true, subtree: true });`;

export const slowDown = (phone: Screen) =>
  phone.cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });

export function print(name: string, millis: number[]) {
  const sorted = millis.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1]!.toFixed(0);
  console.log(`${name}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, of ${sorted.length}`);
}
