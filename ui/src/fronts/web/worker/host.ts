/** What the cores ask of their worker: `crates/web/src/host.rs` declares it. */
import type { Supplies, Traces } from "./messages";

declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}

const bytesOf = (blob: Blob): Uint8Array =>
  new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));

function isInForce(permit: string): boolean {
  const request = new XMLHttpRequest();
  request.open("GET", permit, false);
  try {
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

export class Host {
  traces: Traces = {};
  #packs = new Map<string, Blob>();
  #supplies: Supplies = {};
  #parts: Blob[] = [];
  #onprogress?: (percent: number) => void;

  startCall(supplies: Supplies, onprogress: (percent: number) => void): void {
    supplies.packs?.forEach(([name, content]) => this.#packs.set(name, content));
    [this.#supplies, this.#onprogress, this.traces, this.#parts] = [supplies, onprogress, {}, []];
  }

  hasData(name: string): boolean {
    if (!this.#packs.has(name)) this.traces.missingPack ??= name;
    return this.#packs.has(name);
  }

  readData(name: string): Uint8Array {
    const content = this.hasData(name) && this.#packs.get(name);
    if (!content) throw new Error(`${name} is not stored`);
    const bytes = bytesOf(content);
    // The cores copy it at once, and a worker that allocates little collects its garbage late.
    setTimeout(() => (bytes.buffer as { transfer?(length: number): unknown }).transfer?.(0));
    return bytes;
  }

  dataSize(name: string): number {
    return PACKS[name]?.bytes ?? 0;
  }

  pickedSize(address: string): number | undefined {
    return this.#picked(address)?.size;
  }

  readPicked(address: string, from: number, length: number): Uint8Array {
    return bytesOf(this.#picked(address)?.slice(from, from + length) ?? new Blob());
  }

  startFile(address: string): boolean {
    this.#parts = [];
    return this.#supplies.attachment?.address === address;
  }

  appendToFile(bytes: Uint8Array<ArrayBuffer>): void {
    this.#parts.push(new Blob([bytes]));
  }

  finishFile(): void {
    this.traces.written = new Blob(this.#parts, { type: "application/octet-stream" });
  }

  listBytes(row: number): Uint8Array | undefined {
    const bytes = new Map(this.#supplies.lists).get(row);
    if (!bytes) this.traces.missingList = row;
    return bytes;
  }

  advanced(percent: number): boolean {
    this.#onprogress?.(percent);
    return this.#supplies.permit === undefined || isInForce(this.#supplies.permit);
  }

  panicked(message: string): void {
    this.traces.panic = message;
  }

  #picked(address: string): Blob | undefined {
    const { attachment } = this.#supplies;
    return attachment?.address === address ? attachment.content : undefined;
  }
}
