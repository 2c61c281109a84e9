/** What a map holds for a key, worked out the first time that it is asked for. */
export function remember<K, T>(known: Map<K, T>, key: K, compute: () => T): T {
  const found = known.get(key);
  if (found !== undefined || known.has(key)) return found as T;
  const computed = compute();
  known.set(key, computed);
  return computed;
}
