// What the shell itself does: its limits on the page, its failures, and what it remembers.
import { execFileSync, spawn } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Desktop } from "./desktop";

test("the page can reach no address, no file that was not picked and no other command", async () => {
  const desktop = new Desktop();
  const path = join(desktop.home, "notes.txt");
  writeFileSync(path, "private");
  await desktop.launch();
  const { driver } = desktop;
  const outside = `${driver.address}/status`;
  const refusalOf = (command: string, args: object) =>
    driver.run(
      "return __TAURI_INTERNALS__.invoke(...arguments).then(() => '', String)",
      command,
      args,
    );

  const blockedBy = await driver.run(
    `return new Promise((done) => {
      document.addEventListener("securitypolicyviolation", (event) => done(event.effectiveDirective));
      fetch(arguments[0], { mode: "no-cors" }).then(() => done("nothing"), () => {});
    })`,
    outside,
  );
  expect(blockedBy).toBe("connect-src");
  for (const command of ["plugin:fs|read_file", "plugin:fs|remove", "plugin:dialog|open"])
    expect(await refusalOf(command, { path })).toContain("not allowed");
  for (const request of ["import_file", "export_file"]) {
    const args = { request: { request, address: path, export: { kind: "backup" } } };
    const reply = await driver.run(
      'return __TAURI_INTERNALS__.invoke("request", arguments[0])',
      args,
    );
    expect(JSON.stringify(reply)).toContain("permission denied");
  }
  expect(readFileSync(path, "utf8")).toBe("private");

  await driver.run("location.href = arguments[0]", outside);
  await desktop.click("Réglages");
  expect(await driver.send("GET", "/url")).toMatch(/^tauri:\/\/localhost/);
});

test("a failure at start-up shows its cause, and trying again needs no restart", async () => {
  const desktop = new Desktop();
  writeFileSync(desktop.dataDir, "a file where the folder should be");
  await desktop.launch();
  await desktop.sees(/n’ont pas pu être lues|Impossible d’écrire/);

  rmSync(desktop.dataDir);
  await desktop.click("Réessayer");
  await desktop.sees("Scrabble");
});

test("the window remembers its size and the preferences", async () => {
  const desktop = new Desktop();
  const env = { ...process.env, HOME: desktop.home };
  const windowManager = spawn("openbox", { env, stdio: "ignore" });
  onTestFinished(() => void windowManager.kill());
  const size = () => desktop.driver.run("return [innerWidth, innerHeight]");
  await desktop.launch();
  await desktop.click("Réglages");
  await desktop.click("Sombre");
  execFileSync("wmctrl", ["-F", "-r", "Mallette", "-e", "0,-1,-1,700,540"]);
  await expect.poll(size).toEqual([700, 540]);
  execFileSync("wmctrl", ["-F", "-c", "Mallette"]);
  await expect.poll(() => desktop.driver.isProgramRunning).toBe(false);

  await desktop.launch();
  await expect.poll(size).toEqual([700, 540]);
  expect(await desktop.driver.run("return document.documentElement.dataset.theme")).toBe("dark");
});

test("a damaged file of preferences costs nothing but them", async () => {
  const desktop = new Desktop();
  desktop.terminal("play morpion --players Anna,Bilal", "5\n");
  writeFileSync(desktop.preferences, '{"language": "f');
  await desktop.launch();
  await desktop.sees(/Reprendre|Resume/);
  await desktop.driver.run("location.hash = '/settings'");
  await desktop.click("English");
  await expect.poll(() => readFileSync(desktop.preferences, "utf8")).toContain('"en"');
});
