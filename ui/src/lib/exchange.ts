/** Games, backups and statistics to and from files. Each function tells the player how it went. */
import { mount, unmount } from "svelte";
import type { Exported, FileFault, Imported } from "$generated/api";
import { loadGame } from "$games/registry";
import LanguageQuestion from "$parts/LanguageQuestion.svelte";
import { call, failureOf } from "./backend";
import { texts } from "./exchangeTexts";
import { pickFile, saveFile, toBase64 } from "./files";
import { list, type Language } from "./language";
import { notify, report } from "./notices.svelte";
import { explainUnreadable } from "./unreadableTexts";

const MOST_FILE_BYTES = 256 * 2 ** 20;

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
  else report(error);
}

/** Saves what a request exports, where the player chooses. */
export async function exportFile(exporting: Promise<Exported>): Promise<void> {
  const file = await exporting.catch(tell);
  if (!file) return;
  try {
    const outcome = await saveFile(file.name, new TextEncoder().encode(file.text));
    if (outcome === "incomplete") notify(texts.incomplete, { isError: true });
    if (outcome === "saved") notify(file.unreadable ? texts.leftOut(file.unreadable) : texts.saved);
  } catch (error) {
    notify(texts.notWritten(String(error)), { isError: true });
  }
}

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

/** Merges a saved game, a backup, or a GCG, PGN or FEN. Nothing if it was refused or given up. */
export async function importBytes(
  bytes: Uint8Array,
  language?: Language,
): Promise<Imported | undefined> {
  try {
    const imported = await call("import", { file: toBase64(bytes), language });
    notify(summary(imported));
    return imported;
  } catch (error) {
    if (faultOf(error)?.kind === "needs_language" && !language) {
      const chosen = await askLanguage();
      return chosen && importBytes(bytes, chosen);
    }
    await tell(error, texts.unchanged);
    return undefined;
  }
}

/** As `importBytes`, from the system's picker. */
export async function importFile(): Promise<Imported | undefined> {
  const file = await pickFile(MOST_FILE_BYTES);
  return file ? importBytes(file.bytes) : undefined;
}
