import type { Loss, Scene } from "../engine/core/scene.js";
import { CELL, centreOf, isAbove } from "./layout.js";
import { PALETTE } from "./palette.js";
import { box, type CanvasContext, fillOutlined, ORIGIN } from "./shapes.js";
import { defineSprite, type Surface, within } from "./sprites.js";
import { type LabelStyle, teamColoursOf } from "./team-colours.js";
import { drawText } from "./text.js";

type LostUnit = Omit<Loss, "at">;

export const LOSS_TAG = { width: 74, height: 20 };
/** The distance from the centre of a square to the tag under its marker. */
const TAG_DROP = 21;

export function lossLabel({ tag }: LostUnit): string {
  return `✕${tag ?? ""}`;
}

/** A lost unit's tag is dark, unlike that of any unit in play. */
export function lossStyle({ seat }: LostUnit): LabelStyle {
  const { onPage, tagRounding } = teamColoursOf(seat);
  return { colour: PALETTE.ink, ink: onPage, rounding: tagRounding };
}

/**
 * Returns the losses whose tag fits under their marker: the first on each square that has no unit on it or just below
 * it.
 */
export function lossesInTheOpen({ losses = [], tokens }: Scene): Loss[] {
  return losses.filter(
    ({ at, tag }, index) =>
      tag !== undefined &&
      losses.findIndex((other) => other.at === at) === index &&
      !tokens.some((token) => token.at === at || isAbove(at, token.at)),
  );
}

const stampTagUnderMarker = defineSprite<LostUnit>(within(CELL / 2 + 2), (ctx, loss) =>
  drawLossTag(ctx, loss, loss.tag, 60),
);

export function stampLosses(board: Surface, scene: Scene): void {
  for (const { at, seat, tag } of lossesInTheOpen(scene)) {
    const { x, y } = centreOf(at);
    stampTagUnderMarker(board, { x, y: y + TAG_DROP }, { seat, tag });
  }
}

/** Draws a lost unit's tag around the origin. */
export function drawLossTag(ctx: CanvasContext, loss: LostUnit, text = lossLabel(loss), width = LOSS_TAG.width): void {
  const { colour, ink, rounding } = lossStyle(loss);
  fillOutlined(ctx, box(-width / 2, -LOSS_TAG.height / 2, width, LOSS_TAG.height, rounding), colour, ink, 1.5);
  drawText(ctx, text, ORIGIN, { size: 21, colour: ink, squeezeTo: width - 6 });
}
