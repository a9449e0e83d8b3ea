import type { Upgrade } from "../upgrade.js";
import { gunplaSkirmishUpgrade } from "./gunpla-skirmish.js";
import { mechaStellarUpgrade } from "./mechastellar.js";
import { mechAttackUpgrade } from "./mechattack.js";
import { msEraUpgrade } from "./ms-era.js";
import { thirtyMinuteMissionsUpgrade } from "./thirty-minute-missions.js";

/** Format 1 is that of version 0.1.0, in which each game had its own shape of battle, score and ending. */
export const FROM_FORMAT_1: Readonly<Record<string, Upgrade>> = {
  "gunpla-skirmish": gunplaSkirmishUpgrade,
  mechattack: mechAttackUpgrade,
  mechastellar: mechaStellarUpgrade,
  "ms-era": msEraUpgrade,
  "thirty-minute-missions": thirtyMinuteMissionsUpgrade,
};
