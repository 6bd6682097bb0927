import { permissions } from "../../../src-tauri/capabilities/main.json";

/** Stands in for the three Tauri plugins: preferences and the file picker, kept in memory. */
export class Plugins {
  /** Files by address, as the picker would find them. */
  files = new Map<string, Uint8Array>();
  /** The address that the next open dialog returns; `null` cancels it. */
  picked: string | null = null;

  constructor(readonly preferences: Record<string, unknown>) {}

  /** The file that the player will pick next. */
  offer(name: string, content: string | Uint8Array) {
    this.files.set(name, Buffer.from(content));
    this.picked = name;
  }

  answer(command: string, args: ReturnType<typeof JSON.parse>) {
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
      case "plugin:dialog|open":
        return this.picked;
      case "plugin:dialog|save":
        return args.options.defaultPath;
      case "plugin:fs|stat":
        return { size: this.files.get(args.path)?.length ?? 0 };
      case "plugin:fs|read_file":
        return Array.from(this.files.get(args.path) ?? []);
      case "plugin:fs|write_file":
        this.files.set(args.path, Uint8Array.from(args.bytes));
        return null;
      default:
        throw new Error(`Nothing stands in for ${command}`);
    }
  }
}
