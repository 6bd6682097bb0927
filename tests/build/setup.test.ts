// The decisions of `make run` and `make ios`, on made-up computers.
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Machine } from "./machine";

const DISPLAY = { DISPLAY: ":0" };

function debian(): Machine {
  const machine = new Machine().withToolchains();
  machine.program("apt-get");
  machine.program("sudo", '"$@"');
  machine.program("pkg-config");
  return machine;
}

/** Makes `curl` answer from a folder that holds a build of Node and its checksum. */
function serveNode(machine: Machine): string {
  const site = join(machine.root, "site");
  machine.program(join(site, "node-v22/bin/node"));
  execFileSync(
    "sh",
    ["-c", "tar -czf node-linux-x64.tar.gz node-v22 && sha256sum *.gz >SHASUMS256.txt"],
    { cwd: site },
  );
  machine.program(
    "curl",
    `for url; do :; done; [ "$2" != -o ] || exec >"$3"; cat "${site}/\${url##*/}"`,
  );
  for (const tool of ["tar", "gzip", "sha256sum"]) machine.borrow(tool);
  machine.program("node", "exit 1");
  return site;
}

describe("make run", () => {
  test("installs nothing on a machine that has it all, and opens the app", () => {
    const machine = debian();
    expect(machine.make("run", DISPLAY).status).toBe(0);
    expect(machine.calls("apt-get")).toEqual([]);
    expect(machine.calls("cargo")).toEqual(["cargo run --locked --release --package mallette"]);
  });

  test("with no display, says so and opens the terminal version, which needs no WebKit or Node", () => {
    const machine = debian();
    for (const name of ["pkg-config", "node", "npm"]) machine.remove(name);
    expect(machine.make("run").output).toContain("There is no display here");
    expect(machine.calls("apt-get")).toEqual([]);
    expect(machine.calls("cargo")).toEqual(["cargo run --locked --release --package mallette-cli"]);
  });

  test("on Debian, installs the missing packages through sudo", () => {
    const machine = debian();
    machine.remove("cc");
    machine.program("pkg-config", '[ "$2" != webkit2gtk-4.1 ]');
    expect(machine.make("run", DISPLAY).status).toBe(0);
    expect(machine.calls("sudo").at(-1)).toMatch(
      /apt-get install .* build-essential libwebkit2gtk-4.1-dev$/,
    );
  });

  test("on another system, names them and builds nothing", () => {
    const machine = new Machine().withToolchains();
    const { status, output } = machine.make("run", DISPLAY);
    expect(status).not.toBe(0);
    expect(output).toContain("libwebkit2gtk-4.1-dev");
    expect(machine.calls("cargo")).toEqual([]);
  });

  test("installs Rust where there is none, and uses it at once", () => {
    const machine = debian();
    const staged = join(machine.root, "staged");
    fs.mkdirSync(staged);
    for (const name of ["rustc", "cargo", "rustup"])
      fs.renameSync(join(machine.bin, name), join(staged, name));
    machine.program("curl", `echo 'mkdir ~/.cargo && cp -r ${staged} ~/.cargo/bin'`);
    expect(machine.make("run").status).toBe(0);
    expect(machine.calls("cargo run")).toHaveLength(1);
  });

  test("names the Rust it needs when it cannot get it", () => {
    const machine = debian();
    machine.program("rustc", "echo rustc 1.63.0");
    machine.program("rustup", "exit 1");
    expect(machine.make("run").output).toMatch(/Rust 1\.\d+ or later is needed/);
  });

  test("replaces a Node that is too old with Node's own build, in the user's cache", () => {
    const machine = debian();
    serveNode(machine);
    expect(machine.make("run", DISPLAY).status).toBe(0);
    expect(fs.existsSync(join(machine.home, ".cache/mallette/node/bin/node"))).toBe(true);
  });

  test("does not unpack a download whose checksum is wrong", () => {
    const machine = debian();
    fs.appendFileSync(join(serveNode(machine), "node-linux-x64.tar.gz"), "\0");
    expect(machine.make("run", DISPLAY).output).toContain("Node.js 22.12 or later is needed");
    expect(fs.readdirSync(join(machine.home, ".cache/mallette/node"))).toEqual([]);
  });
});

describe("make ios", () => {
  const PROJECT = "src-tauri/gen/apple";
  const ICONS = `${PROJECT}/Assets.xcassets/AppIcon.appiconset`;

  function mac(): Machine {
    const machine = new Machine().withToolchains();
    machine.program("uname", '[ "${1:-}" = -m ] && echo arm64 || echo Darwin');
    machine.program("xcodebuild");
    machine.program(
      "npm",
      `[ "$1" = ci ] || mkdir -p ${ICONS} ${PROJECT}/build/arm64-sim/Mallette.app`,
    );
    fs.cpSync("src-tauri/icons/ios", join(machine.checkout, "src-tauri/icons/ios"), {
      recursive: true,
    });
    return machine;
  }

  test("away from a Mac, says that it needs one", () => {
    expect(new Machine().make("ios").output).toContain("can only be built on a Mac");
  });

  test("generates the project once, gives it our icons and builds for the simulator", () => {
    const machine = mac();
    machine.make("ios");
    expect(machine.make("ios").output).toContain("arm64-sim/Mallette.app");
    expect(machine.calls("npm run --silent tauri -- ios init")).toHaveLength(1);
    expect(machine.calls("npm run").at(-1)).toContain("--target aarch64-sim --no-sign");
    expect(fs.readdirSync(join(machine.checkout, ICONS))).toContain("AppIcon-512@2x.png");
  });

  test("builds for an iPhone when a team is given", () => {
    const machine = mac();
    machine.make("ios", { APPLE_DEVELOPMENT_TEAM: "ABCDE12345" });
    expect(machine.calls("rustup")).toEqual(["rustup target add aarch64-apple-ios"]);
    expect(machine.calls("npm run").at(-1)).toContain("--target aarch64 --export-method debugging");
  });
});
