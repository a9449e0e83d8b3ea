import type { Loss, Scene } from "../engine/core/scene.js";
import { centreOf, isAbove } from "./layout.js";
import { write } from "./lettering.js";
import { liveryOf, type Plate } from "./liveries.js";
import { PALETTE } from "./palette.js";
import { box, drawAt, fillEdged, ORIGIN, type Pen } from "./pen.js";

export const LOSS_TAG = { width: 74, height: 20 };
/** From the centre of a square to the tag under its marker. */
const TAG_DROP = 21;

export function lossLabel({ tag }: Loss): string {
  return `✕${tag ?? ""}`;
}

/** Dark, unlike any tag of a unit in play. */
export function lossPlate({ seat }: Loss): Plate {
  const { onPage, tagRounding } = liveryOf(seat);
  return { colour: PALETTE.ink, ink: onPage, rounding: tagRounding };
}

/** The first loss on each square with no unit on it or just below it. Its tag goes under the marker there. */
export function lossesInTheOpen({ losses = [], tokens }: Scene): Loss[] {
  return losses.filter(
    ({ at, tag }, index) =>
      tag !== undefined &&
      losses.findIndex((other) => other.at === at) === index &&
      !tokens.some((token) => token.at === at || isAbove(at, token.at)),
  );
}

export function drawLosses(pen: Pen, scene: Scene): void {
  for (const loss of lossesInTheOpen(scene)) {
    const { x, y } = centreOf(loss.at);
    drawAt(pen, { x, y: y + TAG_DROP }, () => drawLossTag(pen, loss, loss.tag, 60));
  }
}

/** Around the origin. */
export function drawLossTag(pen: Pen, loss: Loss, text = lossLabel(loss), width = LOSS_TAG.width): void {
  const { colour, ink, rounding } = lossPlate(loss);
  fillEdged(pen, box(-width / 2, -LOSS_TAG.height / 2, width, LOSS_TAG.height, rounding), colour, ink, 1.5);
  write(pen, text, ORIGIN, { size: 21, colour: ink, squeezeTo: width - 6 });
}
