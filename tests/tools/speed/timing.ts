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

const quantile = (millis: number[], share: number) =>
  millis.toSorted((a, b) => a - b)[Math.ceil(share * millis.length) - 1]!;

/** With a peer, each figure is also given as a ratio to the peer's own. */
export function print(name: string, millis: number[], peer?: number[]) {
  const at = (share: number) => {
    const ratio = peer && ` (×${(quantile(millis, share) / quantile(peer, share)).toFixed(1)})`;
    return `${quantile(millis, share).toFixed(0)} ms${ratio ?? ""}`;
  };
  console.log(`${name}: median ${at(0.5)}, 95th percentile ${at(0.95)}, of ${millis.length}`);
}
