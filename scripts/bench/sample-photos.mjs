// Made-up photos of model kits, for the benchmark and the tests. Each has the shading, clutter and grain of a real one.
import { createCanvas } from "@napi-rs/canvas";
import seedrandom from "seedrandom";

/** The right half of a robot that is 100 high, as the left, top, width and height of each plate. */
const PLATES = [
  [0, 2, 6, 12],
  [4, 0, 2, 6],
  [0, 15, 13, 20],
  [13, 12, 14, 13],
  [17, 25, 8, 26],
  [0, 35, 11, 14],
  [3, 49, 9, 20],
  [3, 68, 13, 25],
  [2, 92, 18, 8],
];

function gradient(ctx, [left, top, width, height], from, to) {
  const shading = ctx.createLinearGradient(left, top, left + width, top + height);
  shading.addColorStop(0, from);
  shading.addColorStop(1, to);
  ctx.fillStyle = shading;
  ctx.fillRect(left, top, width, height);
}

function drawRoom(ctx, random) {
  const { width, height } = ctx.canvas;
  const tint = (lightness) => `hsl(${Math.floor(random() * 360)}, 25%, ${Math.floor(lightness)}%)`;
  const light = 15 + random() * 65;
  gradient(ctx, [0, 0, width, height], tint(light + 15), tint(light - 10));
  gradient(ctx, [0, 0.7 * height, width, 0.3 * height], tint(45), tint(25));
  for (let blob = 0; blob < 25; blob++) {
    const [x, y, radius] = [random() * width, random() * height, (0.05 + 0.1 * random()) * height];
    const blur = ctx.createRadialGradient(x, y, 0, x, y, radius);
    blur.addColorStop(0, tint(100 * random()));
    blur.addColorStop(1, "#80808000");
    ctx.fillStyle = blur;
    ctx.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  }
}

function drawRobot(ctx, random) {
  const hue = Math.floor(random() * 360);
  const paints = [`${hue}, 70%`, `${hue}, 70%`, `${(hue + 150) % 360}, 80%`, "0, 0%"];
  const drawPlate = (plate) => {
    const paint = paints[Math.floor(random() * paints.length)];
    for (const side of [1, -1]) {
      ctx.save();
      ctx.scale(side, 1);
      gradient(ctx, plate, `hsl(${paint}, ${70 + 15 * side}%)`, `hsl(${paint}, ${35 + 10 * side}%)`);
      ctx.strokeRect(...plate);
      ctx.restore();
    }
  };
  ctx.lineWidth = 0.4;
  for (const [left, top, width, height] of PLATES) {
    drawPlate([left, top, width, height]);
    for (let detail = 0; detail < 3; detail++)
      drawPlate([left + (random() * width) / 2, top + 0.7 * random() * height, width / 2, height / 4]);
  }
}

function addGrain(ctx, random) {
  const tile = createCanvas(128, 128).getContext("2d");
  const grain = tile.createImageData(128, 128);
  grain.data.set(grain.data.map((_, index) => (index % 4 === 3 ? 20 : 256 * random())));
  tile.putImageData(grain, 0, 0);
  ctx.fillStyle = ctx.createPattern(tile.canvas, "repeat");
  ctx.fillRect(0, 0, ctx.canvas.width, ctx.canvas.height);
}

/** Returns an encoded photo. `across` is where the robot stands, and `tall` its height, as shares of the photo's. */
export function samplePhoto(
  seed,
  { width = 600, height = 800, format = "jpeg", quality = 92, across = 0.5, tall = 0.7 } = {},
) {
  const random = seedrandom(`a sample photo of model ${seed}.`);
  const ctx = createCanvas(width, height).getContext("2d");
  drawRoom(ctx, random);
  ctx.save();
  ctx.translate(across * width, (0.88 - tall) * height);
  ctx.scale((tall * height) / 100, (tall * height) / 100);
  drawRobot(ctx, random);
  ctx.restore();
  addGrain(ctx, random);
  return ctx.canvas.encodeSync(format, quality);
}
