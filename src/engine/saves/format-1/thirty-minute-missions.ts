import { z } from "zod";
import { sum } from "../../basics/lists.js";
import { sideName } from "../../basics/seat.js";
import type { Outcome } from "../../core/ruleset.js";
import type { Stored, Upgrade } from "../upgrade.js";
import { endingByWipeOut, upgradeProfiledForce } from "./battle.js";

const oldUnitSchema = z.looseObject({ seat: z.int(), kind: z.string(), injuries: z.record(z.string(), z.int()) });
type OldUnit = z.infer<typeof oldUnitSchema>;

const oldStateSchema = z.looseObject({
  sides: z.array(z.looseObject({})),
  turn: z.looseObject({ number: z.int() }),
  units: z.array(oldUnitSchema),
  ending: z.enum(["last round", "wiped out"]).optional(),
});

/** More mechas won, and then fewer injuries. */
function endingAfterLastRound(round: number, mechas: readonly OldUnit[]): Outcome {
  const redLess = (value: (mecha: OldUnit) => number): number =>
    sum(mechas.map((mecha) => (mecha.seat === 0 ? value(mecha) : -value(mecha))));
  const mechaLead = redLess(() => 1);
  const lead = mechaLead || -redLess(({ injuries }) => sum(Object.values(injuries)));
  if (lead === 0) return { winners: [], reason: `Round ${round} was the last, and the sides are level.` };
  const winner = lead > 0 ? 0 : 1;
  const margin = mechaLead === 0 ? "fewer injuries" : "more mechas left";
  return { winners: [winner], reason: `Round ${round} was the last, and ${sideName(winner)} has ${margin}.` };
}

function upgradeState(stored: Stored): Stored {
  const old = oldStateSchema.parse(stored);
  const round = Math.ceil(old.turn.number / old.sides.length);
  const mechas = old.units.filter(({ kind }) => kind === "mecha");
  const loser = mechas.some(({ seat }) => seat === 0) ? 1 : 0;
  const endings = {
    "last round": endingAfterLastRound(round, mechas),
    "wiped out": endingByWipeOut(mechas, `All of ${sideName(loser)}'s mechas are wrecked.`, "Every mecha is wrecked."),
  };
  const sides = old.sides.map((side) => ({ ...side, score: [] }));
  return { ...old, sides, round, ending: old.ending && endings[old.ending] };
}

export const thirtyMinuteMissionsUpgrade: Upgrade = { state: upgradeState, event: upgradeProfiledForce };
