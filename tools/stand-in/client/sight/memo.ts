/** Keeps one value for each owner, and makes it again only when its inputs have changed. */
export function memo<Value>(): (owner: object, inputs: unknown, make: () => Value) => Value {
  const kept = new WeakMap<object, { key: string; value: Value }>();
  return (owner, inputs, make) => {
    const key = JSON.stringify(inputs);
    const known = kept.get(owner);
    if (known?.key === key) return known.value;
    const value = make();
    kept.set(owner, { key, value });
    return value;
  };
}
