import type { FileFormat, Unreadable } from "$generated/api";
import { catalogue, number } from "./language";

const megabytes = (bytes: number): string => number(bytes / 2 ** 20);

const texts = catalogue({
  fr: {
    formats: {
      pdf: "un PDF",
      archive: "une archive ou un document Office",
      document: "un document mis en forme",
      image: "une image",
      database: "une base de données",
      binary: "un fichier binaire",
    } satisfies Record<FileFormat, string>,
    notText: (format: string) => `C’est ${format}, pas un fichier texte.`,
    tooLarge: (limit: number) => `Ce fichier dépasse ${megabytes(limit)} Mo.`,
    lineTooLong: (line: number) => `La ligne ${line} est trop longue.`,
    io: (cause: string) => `Ce fichier est illisible (${cause}).`,
  },
  en: {
    formats: {
      pdf: "a PDF",
      archive: "an archive or an Office document",
      document: "a formatted document",
      image: "an image",
      database: "a database",
      binary: "a binary file",
    },
    notText: (format) => `This is ${format}, not a text file.`,
    tooLarge: (limit) => `This file is larger than ${megabytes(limit)} MB.`,
    lineTooLong: (line) => `Line ${line} is too long.`,
    io: (cause) => `This file cannot be read (${cause}).`,
  },
});

/** Why a picked file did not become text. */
export function explainUnreadable(cause: Unreadable): string {
  switch (cause.kind) {
    case "not_text":
      return texts.notText(texts.formats[cause.format]);
    case "too_large":
      return texts.tooLarge(cause.limit);
    case "line_too_long":
      return texts.lineTooLong(cause.line);
    case "io":
      return texts.io(cause.cause);
  }
}
