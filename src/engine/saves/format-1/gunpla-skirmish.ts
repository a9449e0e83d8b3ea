import { z } from "zod";
import type { Stored, Upgrade } from "../upgrade.js";
import { endingByWipeOut, endingOnPoints, oldFullName, oldNamedSchema, oldTypedSchema, scoreFrom } from "./battle.js";

const oldStateSchema = z.looseObject({
  sides: z.array(z.looseObject({ awarded: z.int() })),
  turn: z.looseObject({ number: z.int() }),
  units: z.array(z.looseObject({ seat: z.int(), wreck: z.looseObject({}).optional() })),
  fallen: z.array(oldNamedSchema.extend({ seat: z.int(), points: z.int() })),
  ending: z.enum(["last round", "wiped out"]).optional(),
});

function upgradeState(stored: Stored): Stored {
  const { fallen, ...old } = oldStateSchema.parse(stored);
  const round = Math.ceil(old.turn.number / old.sides.length);
  const sides = old.sides.map(({ awarded, ...side }, seat) => {
    const kills = fallen
      .filter((unit) => unit.seat !== seat)
      .map((unit) => ({ amount: unit.points, reason: oldFullName(unit) }));
    return { ...side, score: scoreFrom(kills, awarded) };
  });
  const scores = sides.map(({ score }) => score);
  const inAction = old.units.filter(({ wreck }) => !wreck);
  const endings = {
    "last round": endingOnPoints(round, scores),
    "wiped out": endingByWipeOut(inAction, "Only one side has suits in action.", "Every suit is out of action."),
  };
  return { ...old, round, sides, ending: old.ending && endings[old.ending] };
}

function upgradeEvent(event: unknown): unknown {
  const old = oldTypedSchema.parse(event);
  if (old.type === "force shown") return { type: old.type, seat: old.seat, units: old.suits };
  if (old.type === "rolled for first turn") return { type: old.type, winner: old.first, faces: old.faces };
  return event;
}

export const gunplaSkirmishUpgrade: Upgrade = { state: upgradeState, event: upgradeEvent };
