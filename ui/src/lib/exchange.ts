/** Games, backups and statistics to and from files. Each function tells the player how it went. */
import { mount, unmount } from "svelte";
import type { Export, FileFault, Imported } from "$generated/api";
import { loadGame } from "$games/registry";
import LanguageQuestion from "$parts/LanguageQuestion.svelte";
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

async function tell(error: unknown, ending = ""): Promise<void> {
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
    else await tell(error, texts.notSaved);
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

/** Nothing if the file was refused, or the player gave up. */
async function merge(
  send: (language?: Language) => Promise<Imported>,
  language?: Language,
): Promise<Imported | undefined> {
  try {
    const imported = await send(language);
    notify(summary(imported));
    return imported;
  } catch (error) {
    if (faultOf(error)?.kind === "needs_language" && !language) {
      const chosen = await askLanguage();
      return chosen && merge(send, chosen);
    }
    await tell(error, texts.unchanged);
    return undefined;
  }
}

/** Merges a saved game, a backup, or a GCG, PGN or FEN, from the system's picker. */
export const importFile = (): Promise<Imported | undefined> =>
  alone(async () => {
    const file = await pickFile();
    if (!file) return undefined;
    return merge((language) =>
      runFileJob(texts.importing, (job) =>
        call("import_file", { address: file.address, language, job }),
      ),
    );
  });

/** As `importFile`, for what was pasted. */
export function importText(text: string): Promise<Imported | undefined> {
  return alone(() =>
    merge((language) =>
      runFileJob(texts.importing, (job) => call("import_text", { text, language, job })),
    ),
  );
}
