import { z } from "zod";
import { sum } from "../../basics/lists.js";
import { sideName } from "../../basics/seat.js";
import type { Outcome } from "../../core/ruleset.js";
import { dotted } from "../../text/words.js";
import type { Stored, Upgrade } from "../upgrade.js";
import { oldFullName, oldNamedSchema, oldTypedSchema, scoreFrom, totalOf } from "./battle.js";

const oldStateSchema = z.looseObject({
  sides: z.array(z.looseObject({ kills: z.array(z.object({ name: z.string(), frame: z.int() })), awarded: z.int() })),
  firstToDeploy: z.int(),
  round: z.int(),
  turn: z.looseObject({}),
  activation: z.looseObject({ tag: z.string() }).optional(),
  units: z.array(z.looseObject({ seat: z.int(), points: z.int(), hp: z.int(), hpLeft: z.int() })),
  ending: z.enum(["last round", "round limit", "one side left"]).optional(),
});
type OldState = z.infer<typeof oldStateSchema>;

function leaderBy(figureOf: (seat: number) => number): number[] {
  const lead = figureOf(0) - figureOf(1);
  if (lead === 0) return [];
  return lead > 0 ? [0] : [1];
}

/** Level VP were settled by the points of surviving units after "last round", and by damage after "round limit". */
function endingOf({ ending, round, units }: OldState, points: readonly number[]): Outcome | undefined {
  if (!ending) return undefined;
  const survivors = leaderBy((seat) => sum(units.map((unit) => (unit.seat === seat ? unit.points : 0))));
  if (ending === "one side left") return { winners: survivors, reason: "Only one side has units left." };
  const last = `Round ${round} was the last`;
  const [ahead] = leaderBy((seat) => points[seat] ?? 0);
  if (ending === "last round") {
    if (ahead !== undefined) return { winners: [ahead], reason: `${last}.` };
    return { winners: survivors, reason: `${last}. VP are level, so the points of surviving units are compared.` };
  }
  if (ahead !== undefined) return { winners: [ahead], reason: `${last}, and ${sideName(ahead)} has more VP.` };
  const [harder] = leaderBy((seat) => sum(units.map((unit) => (unit.seat === seat ? 0 : unit.hp - unit.hpLeft))));
  if (harder === undefined) return { winners: [], reason: `${last}, and the sides are level on VP and damage.` };
  const reason = `${last}. VP are level, and ${sideName(harder)} has done more damage to the units that are left.`;
  return { winners: [harder], reason };
}

function upgradeState(stored: Stored): Stored {
  const old = oldStateSchema.parse(stored);
  const sides = old.sides.map(({ kills, awarded, ...side }) => ({
    ...side,
    score: scoreFrom(
      kills.map(({ name, frame }) => ({ amount: frame, reason: name })),
      awarded,
    ),
  }));
  const points = sides.map(({ score }) => totalOf(score));
  const turn = { ...old.turn, active: old.activation?.tag };
  return { ...old, sides, first: old.firstToDeploy, turn, ending: endingOf(old, points) };
}

const oldReadySchema = z.looseObject({ force: z.array(z.looseObject({ stock: z.looseObject({ name: z.string() }) })) });

/** In version 0.1.0 a unit had no name of its own. A force is stored while set-up waits for final facings. */
function upgradeAction(action: unknown): unknown {
  if (oldTypedSchema.parse(action).type !== "ready") return action;
  const ready = oldReadySchema.parse(action);
  return { ...ready, force: ready.force.map((recruit) => ({ name: recruit.stock.name, ...recruit })) };
}

const oldForceSchema = z.looseObject({
  momentum: z.int(),
  units: z.array(oldNamedSchema.extend({ summary: z.string() })),
});

function upgradeEvent(event: unknown): unknown {
  if (oldTypedSchema.parse(event).type !== "force shown") return event;
  const { momentum, units, ...shown } = oldForceSchema.parse(event);
  return {
    ...shown,
    units: units.map((unit) => dotted(oldFullName(unit), unit.summary)),
    extra: `${momentum} Momentum`,
  };
}

export const mechaStellarUpgrade: Upgrade = { state: upgradeState, action: upgradeAction, event: upgradeEvent };
