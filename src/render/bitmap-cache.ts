import type { Bitmap } from "./encoding/bitmap.js";

/** A least-recently-used cache of the bitmaps that `paint` makes, holding up to `mostBytes`. */
export class BitmapCache<Spec> {
  /** The bitmaps by key, in order of last use. */
  readonly #kept = new Map<string, Bitmap>();
  #bytes = 0;

  /** `paint` must depend on nothing but its spec, which must be plain JSON. */
  constructor(
    private readonly mostBytes: number,
    private readonly paint: (spec: Spec) => Bitmap,
  ) {}

  get(spec: Spec): Bitmap {
    const key = JSON.stringify(spec);
    const bitmap = this.#kept.get(key) ?? this.paint(spec);
    if (!this.#kept.delete(key)) this.#bytes += bitmap.runs.byteLength;
    this.#kept.set(key, bitmap);
    for (const [oldest, { runs }] of this.#kept) {
      if (this.#bytes <= this.mostBytes) break;
      this.#kept.delete(oldest);
      this.#bytes -= runs.byteLength;
    }
    return bitmap;
  }
}
