import { z } from "zod";
import type { Stored, Upgrade } from "../upgrade.js";
import {
  endingByWipeOut,
  endingOnPoints,
  oldFullName,
  oldNamedSchema,
  scoreFrom,
  upgradeProfiledForce,
} from "./battle.js";

const oldStateSchema = z.looseObject({
  sides: z.array(z.looseObject({ losses: z.array(oldNamedSchema.extend({ cost: z.int() })), awarded: z.int() })),
  round: z.int(),
  units: z.array(z.looseObject({ seat: z.int() })),
  ending: z.enum(["last round", "wiped out"]).optional(),
});

function upgradeState(stored: Stored): Stored {
  const old = oldStateSchema.parse(stored);
  const sides = old.sides.map(({ losses, awarded, ...side }, seat) => {
    const kills = old.sides.flatMap((other, otherSeat) => (otherSeat === seat ? [] : other.losses));
    return {
      ...side,
      score: scoreFrom(
        kills.map((unit) => ({ amount: unit.cost, reason: oldFullName(unit) })),
        awarded,
      ),
    };
  });
  const endings = {
    "last round": endingOnPoints(
      old.round,
      sides.map(({ score }) => score),
    ),
    "wiped out": endingByWipeOut(old.units, "Only one side has units left.", "No units are left."),
  };
  return { ...old, sides, ending: old.ending && endings[old.ending] };
}

export const mechAttackUpgrade: Upgrade = { state: upgradeState, event: upgradeProfiledForce };
