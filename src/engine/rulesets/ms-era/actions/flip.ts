import { z } from "zod";
import { best, mapped } from "../../../basics/lists.js";
import { formatSquare, isTouching, type Square } from "../../../board/square.js";
import { choiceOf, choose, type Filling } from "../../../forms/form.js";
import { namedSchema } from "../../../skirmish/battle.js";
import { defineEvent } from "../../../skirmish/events.js";
import { heading, note } from "../../../text/lines.js";
import { capitalised } from "../../../text/words.js";
import { blipEffect, blipLabel, blipName, removeBlip } from "../blips.js";
import { offerAmbush } from "../combat/ambush.js";
import { sufferBlipAttack } from "../combat/attacks.js";
import { BLIP_KINDS, type BlipKind } from "../data/blips.js";
import { springFromHiding } from "../enemy/attacking.js";
import { missionOf } from "../missions/all.js";
import type { Blip, GameTable, SeatView, SeenBlip, Unit } from "../state.js";

export function flippableFrom(view: SeatView, at: Square): SeenBlip[] {
  return view.blips.filter((blip) => !blip.isFaceUp && isTouching(blip.at, at));
}

/** How a blip that the player has scanned compares with an unknown one, which counts as 0. */
const FLIP_PREFERENCE: Readonly<Partial<Record<BlipKind, number>>> = {
  Intel: 2,
  "Weapons Cache": 1,
  "Minoffski Screen": -1,
};

/** The most promising blip in reach is flipped, and never one that the player knows to be Resistance. */
export function usualFlip(view: SeatView, at: Square): SeenBlip | undefined {
  const harmless = flippableFrom(view, at).filter(({ kind }) => kind !== "Resistance");
  return best(harmless, ({ kind }) => (kind && FLIP_PREFERENCE[kind]) ?? 0);
}

/** What a Move is for, if the player said: the tag of a unit to charge, or the name of something to head for. */
export interface Purpose {
  readonly charge?: string;
  readonly goal?: string;
}

/**
 * Flipping is the mover's choice, one blip a Move (ME-BLIP-2). A flip could spoil a charge, so by default a charge
 * makes none.
 */
export function* chooseFlip(view: SeatView, at: Square, { charge, goal }: Purpose = {}): Filling<number | undefined> {
  const blips = flippableFrom(view, at);
  if (blips.length === 0) return undefined;
  const sought = blips.find((blip) => blipName(blip) === goal);
  const leave = { value: "no flip", label: "Don't flip", blip: undefined };
  const flips = mapped(blips, (blip) => ({ value: `flip ${blip.number}`, label: `Flip ${blipLabel(blip)}`, blip }));
  const usual = charge ? undefined : (sought ?? usualFlip(view, at));
  const { blip } = yield* choose(
    choiceOf<{ value: string; label: string; blip?: SeenBlip }>("Flip a blip as the move ends?", [...flips, leave], {
      usual: flips.find((flip) => flip.blip === usual) ?? leave,
      whyNot: ({ blip }) =>
        sought && blip !== sought
          ? () => `Heading for ${goal} flips it. To leave it face down, move to ${formatSquare(at)} with “no flip”.`
          : undefined,
      aliases: ({ label, blip }) => (blip ? [label, blipName(blip), `flip ${blipName(blip)}`] : [label, "no"]),
    }),
  );
  return blip?.number;
}

export const flipped = defineEvent("flipped", {
  fields: { unit: namedSchema, blip: z.int(), kind: z.enum(BLIP_KINDS), effect: z.string() },
  tell: ({ unit, blip, kind, effect }) => [
    heading(`${unit.tag} flips blip ${blip}: ${kind}`),
    note(`${capitalised(effect)}.`),
  ],
});

/**
 * ME-MOVE-4, ME-BLIP-8, ME-BLIP-9. If an ambush destroys the flipper, a blip that would have acted on it is just
 * removed.
 */
export function flipBlip(table: GameTable, flipper: Unit, blip: Blip): void {
  blip.isFaceUp = true;
  const effect = blipEffect(table.state, blip.kind);
  table.announce(flipped({ unit: flipper, blip: blip.number, kind: blip.kind, effect }));
  offerAmbush(table, flipper, blip);
  const ambusher = missionOf(table.state).onFlip?.(table, flipper, blip);
  if (ambusher) springFromHiding(table, ambusher, flipper);
  if (!table.state.blips.includes(blip) || (blip.kind !== "Tragedy" && blip.kind !== "Resistance")) return;
  removeBlip(table.state, blip.number);
  if (!table.state.units.includes(flipper)) return;
  if (blip.kind === "Tragedy") flipper.tragedies++;
  else sufferBlipAttack(table, "resistance", flipper, {});
}
