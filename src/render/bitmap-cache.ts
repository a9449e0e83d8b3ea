import type { Bitmap } from "./encoding/bitmap.js";

/** Keeps what `paint` makes, up to `mostBytes`, and forgets first whatever has gone unused for longest. */
export class BitmapCache<Spec> {
  /** In order of last use. */
  readonly #kept = new Map<string, Bitmap>();
  #bytes = 0;

  /** `paint` must depend on nothing but its subject, which must be plain JSON. */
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
