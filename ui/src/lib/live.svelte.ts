/** The answer to a question that changes as one types. A late answer to an older one is dropped. */
export class Live<T> {
  /** Stays until the next answer has come, so that nothing flickers. */
  answer = $state.raw<T>();
  error = $state.raw<unknown>();
  #asked = $state(0);

  /** `ask` runs again whenever what it reads changes; it gives nothing while there is no question. */
  constructor(ask: () => Promise<T> | undefined) {
    $effect(() => {
      void this.#asked;
      let isCurrent = true;
      const settle = (answer?: T, error?: unknown): void => {
        if (isCurrent) [this.answer, this.error] = [answer, error];
      };
      Promise.resolve(ask()).then(settle, (error) => settle(undefined, error));
      return () => (isCurrent = false);
    });
  }

  refresh(): void {
    this.#asked += 1;
  }
}
