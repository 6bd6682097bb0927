/** What a phone's shell lends the page, where its web view lacks the standard way. */
interface PhoneFrame {
  /** The system's touch feedback, which needs no permission. */
  vibrate(kind: "tap" | "success" | "refusal"): void;
  keepScreenOn(isOn: boolean): void;
}

interface AndroidFrame extends PhoneFrame {
  setTheme(choice: "system" | "light" | "dark", isDark: boolean): void;
  /** The event `systemtheme` says when to ask again. */
  isSystemDark(): boolean;
  isTooLargeForBackup(): boolean;
  share(text: string): void;
}

interface Window {
  androidFrame?: AndroidFrame;
  iosFrame?: PhoneFrame;
}
