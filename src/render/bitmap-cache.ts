type Sized = { readonly data: ArrayBufferView };

/** A least-recently-used cache that holds up to `mostBytes`. */
export class SizedCache<Value extends Sized> {
  /** In order of last use. */
  readonly #kept = new Map<string, Value>();
  #bytes = 0;

  constructor(private readonly mostBytes: number) {}

  /** This does not count as a use. */
  find(key: string): Value | undefined {
    return this.#kept.get(key);
  }

  /** Keeps a value as the latest to be used. A key must always have the same value. */
  keep(key: string, value: Value): Value {
    if (!this.#kept.delete(key)) this.#bytes += value.data.byteLength;
    this.#kept.set(key, value);
    if (this.#bytes > this.mostBytes) this.#forgetOldest();
    return value;
  }

  #forgetOldest(): void {
    for (const [oldest, { data }] of this.#kept) {
      if (this.#bytes <= this.mostBytes) return;
      this.#kept.delete(oldest);
      this.#bytes -= data.byteLength;
    }
  }
}

/** A least-recently-used cache of the bitmaps or sprites that `paint` makes, holding up to `mostBytes`. */
export class BitmapCache<Spec, Painted extends Sized> {
  readonly #cache: SizedCache<Painted>;

  /** `paint` must depend on nothing but its spec, which is told from others by its JSON. */
  constructor(
    mostBytes: number,
    private readonly paint: (spec: Spec) => Painted,
  ) {
    this.#cache = new SizedCache(mostBytes);
  }

  get(spec: Spec): Painted {
    const key = JSON.stringify(spec);
    return this.#cache.keep(key, this.#cache.find(key) ?? this.paint(spec));
  }
}
