import { type Canvas, createCanvas, loadImage } from "@napi-rs/canvas";
import { describe, expect, it } from "vitest";
import { encodeCanvas } from "../../src/render/encoding/png.js";
import { PALETTE } from "../../src/render/palette.js";
import type { CanvasContext } from "../../src/render/shapes.js";

const [WIDTH, HEIGHT] = [101, 37];

function drawn(draw: (ctx: CanvasContext) => void): Canvas {
  const canvas = createCanvas(WIDTH, HEIGHT);
  draw(canvas.getContext("2d"));
  return canvas;
}

/** The most that any channel of any pixel differs, once decoded, from the same drawing made on the page. */
async function worstError(draw: (ctx: CanvasContext) => void): Promise<number> {
  const image = await loadImage(encodeCanvas(drawn(draw)));
  const decoded = drawn((ctx) => ctx.drawImage(image, 0, 0)).data();
  const expected = drawn((ctx) => {
    ctx.fillStyle = PALETTE.page;
    ctx.fillRect(0, 0, WIDTH, HEIGHT);
    draw(ctx);
  }).data();
  return expected.reduce((worst, value, index) => Math.max(worst, Math.abs(value - (decoded[index] ?? 0))), 0);
}

describe("the PNG encoder", () => {
  it("keeps flat colours in place to the pixel, and to five bits a channel", async () => {
    const error = await worstError((ctx) => {
      for (let row = 0; row < HEIGHT; row++) {
        ctx.fillStyle = `hsl(${row * 47} 90% 60%)`;
        ctx.fillRect(row % 2 === 0 ? 0 : WIDTH - row, row, row, 1);
      }
    });
    expect(error).toBeLessThanOrEqual(4);
  });

  it("shows the page through whatever is translucent", async () => {
    const error = await worstError((ctx) => {
      ctx.fillStyle = "#ff804080";
      ctx.fillRect(10, 10, 50, 20);
    });
    expect(error).toBeLessThanOrEqual(8);
  });

  it("keeps one odd pixel among more blends than its palette holds", async () => {
    const error = await worstError((ctx) => {
      for (let column = 0; column < WIDTH; column++) {
        for (let row = 0; row < HEIGHT; row++) {
          ctx.fillStyle = `rgb(${column * 2} ${row * 4} 0)`;
          ctx.fillRect(column, row, 1, 1);
        }
      }
      ctx.fillStyle = "#0000ff";
      ctx.fillRect(50, 20, 1, 1);
    });
    expect(error).toBeLessThanOrEqual(24);
  });
});
