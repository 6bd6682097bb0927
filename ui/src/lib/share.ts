import { catalogue } from "./language";
import { notify } from "./notices.svelte";

const texts = catalogue({
  fr: {
    copied: "Copié : collez-le où vous voulez.",
    failed: "La copie a été refusée par le système.",
  },
  en: { copied: "Copied: paste it anywhere.", failed: "The system refused to copy it." },
});

/** Through the system's share sheet where there is one, else the clipboard. */
export async function shareText(text: string): Promise<void> {
  if (window.androidFrame) return window.androidFrame.share(text);
  try {
    return await navigator.share({ text });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(text);
    notify(texts.copied);
  } catch {
    notify(texts.failed, { isError: true });
  }
}
