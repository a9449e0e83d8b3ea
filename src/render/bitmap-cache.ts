/** A least-recently-used cache of the bitmaps or sprites that `paint` makes, holding up to `mostBytes`. */
export class BitmapCache<Spec, Painted extends { readonly data: ArrayBufferView }> {
  /** What has been painted by key, in order of last use. */
  readonly #kept = new Map<string, Painted>();
  #bytes = 0;

  /** `paint` must depend on nothing but its spec, which is told from others by its JSON. */
  constructor(
    private readonly mostBytes: number,
    private readonly paint: (spec: Spec) => Painted,
  ) {}

  get(spec: Spec): Painted {
    const key = JSON.stringify(spec);
    const painted = this.#kept.get(key) ?? this.paint(spec);
    if (!this.#kept.delete(key)) this.#bytes += painted.data.byteLength;
    this.#kept.set(key, painted);
    if (this.#bytes > this.mostBytes) this.#forgetOldest();
    return painted;
  }

  #forgetOldest(): void {
    for (const [oldest, { data }] of this.#kept) {
      if (this.#bytes <= this.mostBytes) return;
      this.#kept.delete(oldest);
      this.#bytes -= data.byteLength;
    }
  }
}
