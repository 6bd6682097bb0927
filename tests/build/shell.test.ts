// What the shell's configuration promises, read from its files.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import capability from "../../src-tauri/capabilities/main.json";
import config from "../../src-tauri/tauri.conf.json";

const read = (path: string) => readFileSync(path, "utf8");

test("packages carry the version of the crates", () => {
  expect(read("Cargo.toml")).toContain(`\nversion = "${config.version}"`);
});

test("a phone build from a new clone builds the UI first, since Tauri looks for it before Cargo runs", () => {
  expect(config.build.beforeBuildCommand).toBe("npm run build");
});

test("the content security policy allows no outside address and no inline script", () => {
  const rules = config.app.security.csp.split("; ");
  expect(rules).toEqual(expect.arrayContaining(["default-src 'none'", "script-src 'self'"]));
  const sources = new Set(rules.flatMap((rule) => rule.split(" ").slice(1)));
  expect([...sources].sort()).toEqual([
    "'none'",
    "'self'",
    "'unsafe-inline'",
    "http://ipc.localhost",
    "ipc:",
  ]);
});

test("the page is granted single commands for its preferences, and none for files", () => {
  for (const permission of capability.permissions)
    expect(permission).toMatch(/^store:allow-[a-z-]+$/);
});
