/** Discreet sounds and vibrations, each behind its preference. */
import { sound, vibration } from "./preferences.svelte";

let audio: AudioContext | undefined;

/** A soft note, synthesised so that no sound file is shipped. */
export function tone(hertz: number, seconds = 0.12, delaySeconds = 0): void {
  if (!sound.value) return;
  audio ??= new AudioContext();
  const start = audio.currentTime + delaySeconds;
  const note = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
  const loudness = new GainNode(audio, { gain: 0 });
  loudness.gain.setValueAtTime(0, start);
  loudness.gain.linearRampToValueAtTime(0.14, start + 0.008);
  loudness.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  note.connect(loudness).connect(audio.destination);
  note.start(start);
  note.stop(start + seconds);
}

const CUES = {
  tap: { notes: [330], pattern: [8] },
  success: { notes: [523, 659, 784], pattern: [12, 40, 12] },
  refusal: { notes: [196, 165], pattern: [35] },
};

export function feedback(kind: keyof typeof CUES): void {
  const { notes, pattern } = CUES[kind];
  notes.forEach((hertz, index) => tone(hertz, kind === "tap" ? 0.05 : 0.16, index * 0.08));
  if (!vibration.value) return;
  const frame = window.androidFrame ?? window.iosFrame;
  if (frame) frame.vibrate(kind);
  else if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}
