interface Window {
  /** What the Android activity lends the page; absent everywhere else. */
  androidFrame?: {
    setTheme(choice: "system" | "light" | "dark", isDark: boolean): void;
    /** The system's touch feedback, which needs no permission. */
    vibrate(kind: "tap" | "success" | "refusal"): void;
  };
}
