/** Games, backups and statistics to and from files. Each function tells the player how it went. */
import { mount, unmount } from "svelte";
import type { Export, FileFault, Imported, ImportReport } from "$generated/api";
import { loadGame } from "$games/registry";
import LanguageQuestion from "$parts/LanguageQuestion.svelte";
import UnreadableGames from "$parts/UnreadableGames.svelte";
import { call, failureOf } from "./backend";
import { texts } from "./exchangeTexts";
import { runFileJob } from "./fileJob.svelte";
import { finishWriting, pickDestination, pickFile } from "$front/files";
import { list, type Language } from "./language";
import { notify, report } from "./notices.svelte";
import { explainUnreadable } from "./unreadableTexts";

async function word(fault: FileFault): Promise<string> {
  switch (fault.kind) {
    case "unreadable":
      return explainUnreadable(fault.cause);
    case "refused":
      return (await loadGame(fault.game)).wordRefusal(fault.refusal);
    case "too_deep":
    case "too_many_values":
      return texts.tooComplex;
    case "bad_game":
      return texts.badGame(fault.number, fault.detail);
    case "bad_entry":
      return texts.badEntry(fault.detail);
    case "needs_language":
      return texts.needsLanguage;
    case "no_such_format":
      return texts.formats(fault.formats);
    default:
      return texts[fault.kind];
  }
}

function faultOf(error: unknown): FileFault | undefined {
  const failure = failureOf(error);
  return failure?.kind === "file" ? failure.fault : undefined;
}

export async function tellFileFault(error: unknown, ending = ""): Promise<void> {
  const fault = faultOf(error);
  if (fault) notify(`${await word(fault)} ${ending}`.trim(), { isError: true });
  else if (failureOf(error)?.kind === "cancelled") notify(`${texts.cancelled} ${ending}`.trim());
  else report(error);
}

let isBusy = false;

/** A second tap must not open a second picker. */
async function alone<T>(work: () => Promise<T>): Promise<T | undefined> {
  if (isBusy) return undefined;
  isBusy = true;
  return work().finally(() => (isBusy = false));
}

async function save(what: Export): Promise<void> {
  try {
    const address = await pickDestination(await call("export_name", { export: what }));
    if (address === null) return;
    const { unreadable } = await runFileJob(texts.saving, (job) =>
      call("export_file", { export: what, address, job }),
    );
    await finishWriting(address);
    notify(unreadable ? texts.leftOut(unreadable) : texts.saved);
  } catch (error) {
    const fault = faultOf(error);
    if (fault?.kind === "unreadable" && fault.cause.kind === "io")
      notify(texts.notWritten(fault.cause.cause), { isError: true });
    else await tellFileFault(error, texts.notSaved);
  }
}

/** Saves a backup, a game or the statistics where the player chooses. */
export const exportFile = (what: Export): Promise<void> => alone(() => save(what));

function askLanguage(): Promise<Language | undefined> {
  return new Promise((resolve) => {
    const onanswer = (language?: Language): void => {
      void unmount(question);
      resolve(language);
    };
    const question = mount(LanguageQuestion, { target: document.body, props: { onanswer } });
  });
}

function summary({ added, updated, house_words, word_lists }: Imported): string {
  const parts = [
    added && texts.added(added),
    updated && texts.updated(updated),
    house_words && texts.houseWords(house_words),
    word_lists && texts.wordLists(word_lists),
  ].filter((part) => typeof part === "string");
  return parts.length > 0 ? `${list(parts)}.` : texts.nothingNew;
}

const NAMED_GAMES = 5;

async function askToSkip({ unreadable, offered }: ImportReport): Promise<boolean> {
  const named = unreadable.slice(0, NAMED_GAMES).map(async ({ number, title, fault }) => ({
    name: title || texts.gameNumber(number),
    cause: await word(fault),
  }));
  const props = { games: await Promise.all(named), total: unreadable.length, offered };
  return new Promise((resolve) => {
    const onanswer = (skips: boolean): void => {
      void unmount(question);
      resolve(skips);
    };
    const question = mount(UnreadableGames, {
      target: document.body,
      props: { ...props, onanswer },
    });
  });
}

interface Choices {
  language?: Language;
  skip_unreadable?: boolean;
}

/** Nothing if the file was refused, or the player gave up. */
async function merge(
  send: (choices: Choices & { job: number }) => Promise<ImportReport>,
  choices: Choices = {},
): Promise<Imported | undefined> {
  try {
    const report = await runFileJob(texts.importing, (job) => send({ ...choices, job }));
    if (report.offered > 0) {
      const skips = await askToSkip(report);
      return skips ? await merge(send, { ...choices, skip_unreadable: true }) : undefined;
    }
    const cut = report.cut_short.length > 0 ? ` ${texts.cutShort(report.cut_short)}` : "";
    notify(summary(report) + cut);
    return report;
  } catch (error) {
    if (faultOf(error)?.kind === "needs_language" && !choices.language) {
      const language = await askLanguage();
      return language && merge(send, { ...choices, language });
    }
    await tellFileFault(error, texts.unchanged);
    return undefined;
  }
}

/** Merges a saved game, a backup, or a GCG, PGN or FEN, from the system's picker. */
export const importFile = (): Promise<Imported | undefined> =>
  alone(async () => {
    const file = await pickFile();
    if (!file) return undefined;
    return merge((choices) => call("import_file", { address: file.address, ...choices }));
  });

/** As `importFile`, for what was pasted. */
export function importText(text: string): Promise<Imported | undefined> {
  return alone(() => merge((choices) => call("import_text", { text, ...choices })));
}
