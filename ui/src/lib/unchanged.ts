type Tree = Record<string, unknown>;

const isTree = (value: unknown): value is Tree => typeof value === "object" && value !== null;

/**
 * Gives `now` with each part that equals its twin in `before` replaced by that twin, so that the
 * page redraws only what a move changed. Both are JSON, and `now` is reused.
 */
export function keepUnchanged<T>(before: unknown, now: T): T {
  if (!isTree(before) || !isTree(now) || Array.isArray(before) !== Array.isArray(now)) return now;
  const [tree, keys] = [now as Tree, Object.keys(now)];
  let isSame = keys.length === Object.keys(before).length;
  for (const key of keys) {
    const twin = Object.hasOwn(before, key) ? before[key] : undefined;
    if (twin !== tree[key]) tree[key] = keepUnchanged(twin, tree[key]);
    isSame &&= twin === tree[key];
  }
  return isSame ? (before as T) : now;
}

/** For `$derived.by`: each result keeps what has not changed since the last. */
export function steady<T>(derive: () => T): () => T {
  let last: T | undefined;
  return () => (last = keepUnchanged(last, derive()));
}
