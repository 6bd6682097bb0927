/**
 * The stack of screens and open sheets, mirrored in the page's history: one entry each, so that
 * Android's Back closes the sheet, then leaves the screen, then the app.
 */

export interface SheetLayer {
  close: () => void;
}

interface Entry {
  depth: number;
  paths: string[];
}

class Router {
  #paths = $state.raw([""]);
  #sheets = $state.raw<SheetLayer[]>([]);
  /** The index of the current history entry. */
  #depth = 0;
  #isTravelling = false;

  /** Home is "", a game "play/12". */
  readonly path = $derived(this.#paths.at(-1) ?? "");
  readonly topSheet = $derived(this.#sheets.at(-1) ?? null);

  /** After a reload, the history still holds the stack. */
  start(): void {
    const entry = history.state as Entry | null;
    const linked = location.hash.slice(2);
    this.#paths = entry?.paths ?? (linked ? ["", linked] : [""]);
    this.#depth = entry?.depth ?? 0;
    if (!entry) history.replaceState({ depth: 0, paths: [""] }, "", "#/");
    addEventListener("popstate", (event) => this.#arrive(event.state as Entry | null));
    this.#mirror();
  }

  go(path: string): void {
    this.#show([...this.#paths, path]);
  }

  /** Leaves this screen for another, so that Back skips it. */
  replace(path: string): void {
    this.#show([...this.#below(), path]);
  }

  /** Shows a screen from which Back leads home. */
  reset(path: string): void {
    this.#show(path === "" ? [""] : ["", path]);
  }

  back(): void {
    this.#show(this.#below());
  }

  /** Gives a sheet its history entry; the result takes it away. */
  addSheet(sheet: SheetLayer): () => void {
    this.#sheets = [...this.#sheets, sheet];
    this.#mirrorSoon();
    return () => {
      this.#sheets = this.#sheets.filter((other) => other !== sheet);
      this.#mirrorSoon();
    };
  }

  #below(): string[] {
    return this.#paths.slice(0, Math.max(1, this.#paths.length - 1));
  }

  #show(paths: string[]): void {
    this.#paths = paths;
    this.#closeSheets(this.#sheets.length);
    this.#mirrorSoon();
  }

  #closeSheets(count: number): void {
    const kept = Math.max(0, this.#sheets.length - count);
    const closed = this.#sheets.slice(kept);
    this.#sheets = this.#sheets.slice(0, kept);
    closed.reverse().forEach((sheet) => sheet.close());
  }

  #arrive(entry: Entry | null): void {
    const stepsBack = this.#depth - (entry?.depth ?? this.#depth + 1);
    this.#depth -= stepsBack;
    if (this.#isTravelling) {
      this.#isTravelling = false;
    } else if (!entry) {
      this.#show([...this.#paths, location.hash.slice(2)]);
    } else if (stepsBack > 0) {
      this.#closeSheets(stepsBack);
      this.#paths = this.#paths.slice(0, this.#depth + 1);
    }
    this.#mirrorSoon();
  }

  /** Waits, so that a sheet that closes as another opens hands it its entry. */
  #mirrorSoon(): void {
    queueMicrotask(() => this.#mirror());
  }

  #mirror(): void {
    if (this.#isTravelling) return;
    const wanted = this.#paths.length - 1 + this.#sheets.length;
    const write = (method: "pushState" | "replaceState"): void => {
      const paths = this.#paths.slice(0, this.#depth + 1);
      history[method]({ depth: this.#depth, paths } satisfies Entry, "", `#/${paths.at(-1)}`);
    };
    write("replaceState");
    if (wanted < this.#depth) {
      this.#isTravelling = true;
      history.go(wanted - this.#depth);
    }
    while (this.#depth < wanted) {
      this.#depth += 1;
      write("pushState");
    }
  }
}

export const router = new Router();
