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
