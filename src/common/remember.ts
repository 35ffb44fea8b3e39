interface Store<K, V> {
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

/** The value under `key` in a Map or WeakMap, made on first use. */
export function remember<K, V>(store: Store<K, V>, key: K, make: () => NoInfer<V>): V {
  let value = store.get(key);
  if (value === undefined) store.set(key, (value = make()));
  return value;
}

/** Computes a value once for each object, and keeps it only as long as that object lives. */
export function oncePer<Key extends object, Value>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = compute(key)));
    return value;
  };
}

const MOST_RECENT = 100;

/** Forgets what was used longest ago, so common answers stay and a large class's rare ones don't. */
export class Recent<V> {
  private readonly values = new Map<string, { readonly key: string; readonly value: V }>();

  get(key: string): V | undefined {
    const entry = this.values.get(key);
    if (!entry) return undefined;
    this.values.delete(key);
    this.values.set(entry.key, entry);
    return entry.value;
  }

  set(key: string, value: V): void {
    this.values.set(key, { key, value });
    if (this.values.size > MOST_RECENT) this.values.delete(this.values.keys().next().value!);
  }
}
