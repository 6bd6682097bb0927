/** A phone's browser with a profile on disk, on the built site. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type BrowserContext, type Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { launchOptions, type BrowserOptions } from "../phone/harness/browser";
import { contextOptions, Screen, type ScreenOptions } from "../phone/harness/screen";
import { Host } from "./host";

type Options = ScreenOptions & BrowserOptions;

export class WebPhone extends Screen {
  readonly host = new Host();
  readonly folder = mkdtempSync(join(tmpdir(), "mallette-web-"));
  context!: BrowserContext;

  constructor(private readonly options: Options) {
    super();
  }

  async launch() {
    this.context = await chromium.launchPersistentContext(join(this.folder, "profile"), {
      ...launchOptions(this.options),
      ...contextOptions(this.options),
    });
    this.context.on("request", (request) => {
      const address = request.url().replace(/^blob:(.*)\/.*/, "$1/some/where/");
      if (!address.startsWith(this.host.url)) this.faults.push(`request for ${address}`);
    });
    await this.use(this.context.pages()[0]!);
  }

  async open(path = "") {
    await this.page.goto(this.host.url + (path && `#/${path}`));
    await this.page.getByRole("heading", { level: 1 }).waitFor();
  }

  /** Visits the site until it is stored. */
  async install() {
    await this.open();
    await this.sees(/Prêt hors ligne|Ready offline/);
  }

  async newTab(): Promise<Page> {
    const before = this.page;
    await this.use(await this.context.newPage());
    return before;
  }

  async restart() {
    await this.context.close();
    await this.launch();
    await this.open();
  }

  async processes() {
    const session = await this.context.browser()!.newBrowserCDPSession();
    return (await session.send("SystemInfo.getProcessInfo")).processInfo;
  }

  /** Gives what ends every process of this browser at once, with no warning. */
  async killer() {
    const { id } = (await this.processes()).find(({ type }) => type === "browser")!;
    // Playwright gives the browser a group of its own, which a launching script may lead.
    const group = Number(execFileSync("ps", ["-o", "pgid=", "-p", String(id)]));
    return async () => {
      const closed = this.context.waitForEvent("close");
      process.kill(-group, "SIGKILL");
      await closed;
    };
  }

  async killAndRelaunch() {
    await (
      await this.killer()
    )();
    await this.launch();
    await this.open();
  }

  async worker(name: "keeper" | "searcher") {
    for (const worker of this.page.workers())
      if ((await worker.evaluate("self.name").catch(() => "")) === name) return worker;
    throw new Error(`no ${name} is running`);
  }

  /** A request that needs no search, straight to the keeper, to prepare or check a game. */
  async call(request: string, args: object = {}) {
    const text = JSON.stringify({ ...args, request });
    const { reply } = (await this.callKeeper("begin", [text])).value;
    if ("error" in reply) throw new Error(`${request}: ${JSON.stringify(reply.error)}`);
    return reply.ok;
  }

  /** Gives the value, and the time that the worker took. */
  async callKeeper(name: string, values: unknown[]) {
    return (await this.worker("keeper")).evaluate(
      async (question) => {
        // The page hands its packs over only with a call of its own.
        const cache = await caches.open(
          (await caches.keys()).find((key) => key.endsWith("packs"))!,
        );
        const pack = async (key: Request) => [
          key.url.replace(/.*\/(\w+)-(\w+)\..*/, "$1/$2.bin"),
          await (await cache.match(key))!.blob(),
        ];
        const supplies = { packs: await Promise.all((await cache.keys()).map(pack)) };
        return new Promise<ReturnType<typeof JSON.parse>>((resolve) => {
          const [post, start] = [postMessage, performance.now()];
          globalThis.postMessage = (message) => {
            if (message.id !== question.id) return post(message);
            if ("percent" in message) return;
            globalThis.postMessage = post;
            resolve({ value: message.answer?.value ?? message, millis: performance.now() - start });
          };
          dispatchEvent(new MessageEvent("message", { data: { ...question, supplies } }));
        });
      },
      { id: -1, name, values },
    );
  }

  /** Deals a game and opens it. A seat is a name, or a bot's level. */
  async play(game: string, seats: (string | number)[], rest: object = {}) {
    const occupants = seats.map((seat) =>
      typeof seat === "string" ? { name: seat } : { bot: seat },
    );
    const table = await this.call("new_game", { game, seats: occupants, ...rest });
    await this.page.evaluate((id) => (location.hash = `#/play/${id}`), table.id);
    return table;
  }

  /** Taps that button, and gives the path of the file that it downloads. */
  async download(name: string | RegExp) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.tap(name)]);
    const path = join(this.folder, file.suggestedFilename());
    await file.saveAs(path);
    return path;
  }

  async upload(name: string | RegExp, path: string) {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.tap(name)]);
    await picker.setFiles(path);
  }
}

/** The test fails if its page threw, or asked for anything outside its site. */
export async function newWebPhone(options: Options = {}) {
  const phone = new WebPhone(options);
  await phone.host.start();
  await phone.launch();
  onTestFinished(async ({ task }) => {
    const folder = process.env.MALLETTE_SHOTS;
    if (folder && task.result?.state === "fail")
      await phone.shot(`${folder}/failed/${task.name}.png`);
    await phone.context.close();
    phone.host.stop();
    rmSync(phone.folder, { recursive: true, force: true, maxRetries: 3 });
    expect(phone.faults).toEqual([]);
  });
  return phone;
}

export async function installedPhone(options: Options = {}) {
  const phone = await newWebPhone(options);
  await phone.install();
  return phone;
}
