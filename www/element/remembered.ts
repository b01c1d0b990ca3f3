/** A value that is made again only when something that it depends on has changed. */
export class Remembered<Value> {
  #latest: { of: unknown[]; value: Value } | undefined;

  for(of: unknown[], make: () => Value): Value {
    if (!this.#latest?.of.every((part, index) => part === of[index]))
      this.#latest = { of, value: make() };
    return this.#latest.value;
  }
}
