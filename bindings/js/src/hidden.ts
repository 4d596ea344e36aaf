// An object's private state. Behind a closure, it is not printed, serialised or made reactive.
// Unlike a #field or a WeakMap, it is also found when `this` is a proxy, as in Vue 3.

const STATE = Symbol();

export function hide<T>(owner: object, state: T): void {
  Object.defineProperty(owner, STATE, { value: () => state });
}

export const hidden = <T>(owner: object): T => (owner as Record<typeof STATE, () => T>)[STATE]();
