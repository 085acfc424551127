/** Names that promises, JSON and test tools probe on any object. */
const PROBED = ["then", "toJSON", "nodeType", "asymmetricMatch", "$$typeof"];

export function unsupported(what: string): Error {
  return new Error(
    `${what} is not implemented by the stand-in, or does not exist in this version of Foundry.`,
  );
}

/** A namespace that throws when asked for what it lacks. `absent` names what Foundry too leaves undefined. */
export function strict<T extends object>(name: string, members: T, absent: string[] = []): T {
  return new Proxy(members, {
    get(target, key): unknown {
      if (typeof key === "symbol" || key in target) return Reflect.get(target, key);
      if (PROBED.includes(key) || absent.includes(key)) return undefined;
      throw unsupported(`${name}.${key}`);
    },
  });
}

export function deprecated(what: string, instead: string): Error {
  return new Error(`${what} is deprecated or removed in this version of Foundry. Use ${instead}.`);
}

/** Makes reading a member throw. */
export function retire(owner: object, label: string, key: string, instead: string): void {
  Object.defineProperty(owner, key, {
    configurable: true,
    enumerable: false,
    get(): never {
      throw deprecated(label ? `${label}.${key}` : key, instead);
    },
  });
}

export function retireKeys(data: object, label: string, replacements: Record<string, string>): void {
  for (const [key, instead] of Object.entries(replacements)) {
    if (Reflect.get(data, key) !== undefined) throw deprecated(`${label} "${key}"`, instead);
  }
}
