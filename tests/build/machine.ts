// A pretend computer for the build scripts: a copy of them, an empty home, and a PATH that holds
// only the basic Unix tools and the programs that a test makes up.
import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

const BASIC_TOOLS =
  "bash sh env dirname sed head tail cut tr od grep xargs echo cat mkdir rm cp touch find make";

export interface Outcome {
  status: number | null;
  output: string;
}

export class Machine {
  readonly root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "mallette-machine-")));
  readonly home = join(this.root, "home");
  readonly checkout = join(this.root, "checkout");
  readonly bin = join(this.root, "bin");
  private readonly log = join(this.root, "calls");

  constructor() {
    onTestFinished(() => fs.rmSync(this.root, { recursive: true }));
    for (const path of ["scripts", "Makefile", "Cargo.toml"]) {
      fs.cpSync(path, join(this.checkout, path), { recursive: true });
    }
    fs.mkdirSync(this.home);
    fs.mkdirSync(this.bin);
    fs.writeFileSync(this.log, "");
    for (const tool of BASIC_TOOLS.split(" ")) this.borrow(tool);
    this.program("uname", '[ "${1:-}" = -m ] && echo x86_64 || echo Linux');
    this.program("id", "echo 1000");
  }

  /** Puts one of this computer's real programs on the PATH. */
  borrow(name: string): void {
    const path = execFileSync("bash", ["-c", `type -P ${name}`], { encoding: "utf8" }).trim();
    fs.symlinkSync(path, join(this.bin, name));
  }

  /** Makes up a program, on the PATH unless `path` is absolute. Its calls are recorded. */
  program(path: string, body = ""): void {
    const file = path.startsWith("/") ? path : join(this.bin, path);
    fs.mkdirSync(dirname(file), { recursive: true });
    fs.rmSync(file, { force: true });
    fs.writeFileSync(file, `#!/bin/sh\necho "\${0##*/} $*" >>'${this.log}'\n${body}\n`, {
      mode: 0o755,
    });
  }

  remove(name: string): void {
    fs.rmSync(join(this.bin, name));
  }

  /** A C compiler, Node, and a Rust from rustup that has no phone target yet. */
  withToolchains(): this {
    const sysroot = join(this.root, "rust");
    for (const name of ["cc", "cargo", "node", "npm"]) this.program(name);
    this.program("rustc", `[ "$1" = --version ] && echo 'rustc 1.95.0' || echo '${sysroot}'`);
    this.program(
      "rustup",
      `shift 2; for target; do mkdir -p "${sysroot}/lib/rustlib/$target"; done`,
    );
    return this;
  }

  make(target: string, variables: Record<string, string> = {}): Outcome {
    return this.run(["make", target], variables);
  }

  run([program = "", ...parameters]: string[], variables: Record<string, string> = {}): Outcome {
    const env = { HOME: this.home, PATH: this.bin, ...variables };
    const result = spawnSync(program, parameters, { cwd: this.checkout, env, encoding: "utf8" });
    return { status: result.status, output: result.stdout + result.stderr };
  }

  /** The recorded command lines that begin with `start`, oldest first. */
  calls(start: string): string[] {
    return fs
      .readFileSync(this.log, "utf8")
      .split("\n")
      .filter((line) => line.startsWith(start));
  }
}
