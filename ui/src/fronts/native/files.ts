/** The system's file picker. The page gets only an address: Rust reads and writes the file. */
import { invoke } from "@tauri-apps/api/core";
import type { PickedFile } from "../types";

/** `null` if the player picked nothing. */
export const pickFile = (): Promise<PickedFile | null> => invoke("pick_file");

/** The address of a file to write, with that name suggested; `null` if the player chose none. */
export const pickDestination = (name: string): Promise<string | null> =>
  invoke("pick_destination", { name });

/** Hands over a file that Rust has written. In the shell it is already in its place. */
export const finishWriting: (address: string) => Promise<void> = () => Promise.resolve();
