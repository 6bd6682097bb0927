/** `make bench` times the UI with Chromium's CPU slowed four times. */
import type { Phone } from "../../phone/harness";

export const slowDown = (phone: Phone) =>
  phone.cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });

export function print(name: string, millis: number[]) {
  const sorted = millis.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1]!.toFixed(0);
  console.log(`${name}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, of ${sorted.length}`);
}
