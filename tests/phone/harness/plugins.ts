import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { permissions } from "../../../src-tauri/capabilities/main.json";

/** Stands in for what the shell adds to the requests: preferences, and the file picker. */
export class Plugins {
  /** Where the picker looks. An address is the name of a file in it, which Rust reads or writes. */
  readonly folder = mkdtempSync(join(tmpdir(), "mallette-files-"));
  /** The file that the picker gives next; `null` cancels it. */
  picked: string | null = null;

  constructor(readonly preferences: Record<string, unknown>) {}

  /** The files in the picker's folder, by name. */
  get files() {
    const read = (name: string) => [name, readFileSync(join(this.folder, name))] as const;
    return new Map(readdirSync(this.folder).map(read));
  }

  /** The file that the player will pick next. */
  offer(path: string, content: string | Uint8Array) {
    this.picked = basename(path);
    writeFileSync(join(this.folder, this.picked), content);
  }

  answer(command: string, args: ReturnType<typeof JSON.parse>) {
    if (command === "pick_file") return this.picked && { address: this.picked, name: this.picked };
    if (command === "pick_destination") return args.name;
    const permission = command.replace("plugin:", "").replace("|", ":allow-").replaceAll("_", "-");
    if (!permissions.includes(permission)) throw new Error(`The shell does not grant ${command}`);
    switch (command) {
      case "plugin:store|load":
        return 1;
      case "plugin:store|entries":
        return Object.entries(this.preferences);
      case "plugin:store|set":
        this.preferences[args.key] = args.value;
        return null;
      case "plugin:store|save":
        return null;
      default:
        throw new Error(`Nothing stands in for ${command}`);
    }
  }
}
