import type { PixelSize } from "./bitmap.js";
import type { Overlay, Span } from "./overlay.js";
import { scratchMemory } from "./scratch.js";
import { isOpaque, over } from "./shade.js";

/** A drawing that is transparent in places. `left` and `top` are the place of its corner, from its origin. */
export interface Sprite {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  /** Row by row, the length and then the pixel of each run of one colour. */
  readonly data: Int32Array;
}

/** A rectangle of pixels. `right` and `bottom` are just outside it. */
export interface PixelBox {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

const RUN_SIZE = 2;
/** A row is divided into blocks of 2 to this power of pixels, and those that nothing is stamped on are never read. */
const BLOCK_BITS = 4;
const runMemory = scratchMemory();

/** Makes a sprite of rows of pixels, whose corner is to be at `left` and `top`. */
export function spriteFrom(pixels: Int32Array, width: number, left: number, top: number): Sprite {
  const height = pixels.length / width;
  const runs = new Int32Array(runMemory(pixels.byteLength * RUN_SIZE));
  let count = 0;
  for (let y = 0; y < height; y++) {
    const row = y * width;
    for (let x = 0; x < width; ) {
      const start = x++;
      const pixel = pixels[row + start] ?? 0;
      while (x < width && pixels[row + x] === pixel) x++;
      runs[count++] = x - start;
      runs[count++] = pixel;
    }
  }
  return { left, top, width, data: runs.slice(0, count) };
}

/** A transparent sheet that sprites are stamped on. It keeps its memory from one picture to the next. */
export class Layer {
  #pixels = new Int32Array(0);
  #size: PixelSize = { width: 0, height: 0 };
  #blocksInRow = 0;
  /** For each block, row by row, 1 if anything is stamped on it. */
  #stamped = new Uint8Array(0);
  /** The spans of the stamped blocks, once they have been worked out. */
  #spans: readonly Span[] | undefined;

  /** Clears the layer, and gives it a new size. */
  reset({ width, height }: PixelSize): void {
    for (const { row, from, to } of this.overlay.spans)
      this.#pixels.fill(0, row * this.#size.width + from, row * this.#size.width + to);
    if (width * height > this.#pixels.length) this.#pixels = new Int32Array(width * height);
    this.#size = { width, height };
    this.#blocksInRow = (width >> BLOCK_BITS) + 1;
    this.#stamped = new Uint8Array(this.#blocksInRow * height);
    this.#spans = undefined;
  }

  /** Stamps a sprite with its origin at `x` and `y`. `clip` must lie within the layer. */
  stamp(sprite: Sprite, x: number, y: number, clip: PixelBox): void {
    const [pixels, stamped, blocksInRow] = [this.#pixels, this.#stamped, this.#blocksInRow];
    const { width } = this.#size;
    this.#spans = undefined;
    const runs = sprite.data;
    const left = x + sprite.left;
    let row = y + sprite.top;
    let column = left;
    for (let index = 0; index < runs.length; index += RUN_SIZE) {
      if (column === left + sprite.width) {
        row++;
        column = left;
      }
      const from = Math.max(clip.left, column);
      column += runs[index] ?? 0;
      const to = Math.min(clip.right, column);
      const pixel = runs[index + 1] ?? 0;
      if (pixel === 0 || row < clip.top || row >= clip.bottom || from >= to) continue;
      const hidesAll = isOpaque(pixel);
      for (let at = row * width + from; at < row * width + to; at++)
        pixels[at] = hidesAll ? pixel : over(pixel, pixels[at] ?? 0);
      for (let block = from >> BLOCK_BITS; block <= (to - 1) >> BLOCK_BITS; block++)
        stamped[row * blocksInRow + block] = 1;
    }
  }

  /** What has been stamped. It lasts until the layer next changes. */
  get overlay(): Overlay {
    this.#spans ??= this.#stampedSpans();
    return { pixels: this.#pixels, spans: this.#spans };
  }

  #stampedSpans(): Span[] {
    const [stamped, blocksInRow] = [this.#stamped, this.#blocksInRow];
    const spans: Span[] = [];
    for (let row = 0; row < this.#size.height; row++) {
      for (let block = 0; block < blocksInRow; block++) {
        const first = block;
        while (block < blocksInRow && stamped[row * blocksInRow + block] === 1) block++;
        if (block > first)
          spans.push({ row, from: first << BLOCK_BITS, to: Math.min(this.#size.width, block << BLOCK_BITS) });
      }
    }
    return spans;
  }
}
