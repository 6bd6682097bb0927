import { createContext } from "svelte";

/** What the frame knows of the series that its exercise belongs to. */
export interface SeriesView {
  readonly title: string;
  /** Whether each exercise so far was solved at once, and how many there are in all. */
  readonly results: boolean[];
  readonly length: number | undefined;
  /** In a run. */
  readonly secondsLeft: number | undefined;
  readonly mayDrop: boolean;
  next(): void;
  drop(): void;
}

export const [useSeries, provideSeries] = createContext<SeriesView>();
