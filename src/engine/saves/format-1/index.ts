import type { Upgrade } from "../upgrade.js";
import { mechaStellarUpgrade } from "./mechastellar.js";
import { mechAttackUpgrade } from "./mechattack.js";
import { thirtyMinuteMissionsUpgrade } from "./thirty-minute-missions.js";

/** Format 1 is that of version 0.1.0, in which each game had its own shape of battle, score and ending. */
export const FROM_FORMAT_1: Readonly<Record<string, Upgrade>> = {
  mechattack: mechAttackUpgrade,
  mechastellar: mechaStellarUpgrade,
  "thirty-minute-missions": thirtyMinuteMissionsUpgrade,
};
