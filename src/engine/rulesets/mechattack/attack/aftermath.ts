import { combatantName } from "../../../skirmish/attacks/combatants.js";
import type { ModifierRole } from "../../../skirmish/attacks/modifiers.js";
import { type Line, text } from "../../../text/lines.js";
import { isInfantry } from "../forces/design.js";
import type { Resolution } from "./rolls.js";
import type { AssaultSetting, QuickFighter, ShotSetting } from "./typed.js";

/** MA-D2, MA-D6, MA-D8, from Effect 1 up. Each follows the name of the unit. */
const EFFECTS = [
  "can't move or fire until it is repaired",
  "can't move until it is repaired",
  "loses a weapon, which its owner picks",
  "loses a weapon, which the attacker picks",
  "is wrecked, and out of play",
  "explodes, and is out of play. Roll 3 dice against each infantry base within 4",
] as const;
const FIRST_FATAL_EFFECT = 5;

function nameOf(role: ModifierRole, { attacker, target }: ShotSetting | AssaultSetting): string {
  const rosterName = ({ figure, name }: QuickFighter): string | undefined => (figure === undefined ? name : undefined);
  return combatantName(role, { attacker: rosterName(attacker), target: rosterName(target) });
}

export function shotAftermath(setting: ShotSetting, { impact, effect: roll }: Resolution): Line[] {
  const name = nameOf("target", setting);
  if (isInfantry(setting.target)) return impact?.net ? [text(`💥 ${name} is wiped out.`)] : [];
  if (!roll) return [];
  return [text(`${roll.effect >= FIRST_FATAL_EFFECT ? "💥 " : ""}${name} ${EFFECTS[roll.effect - 1]}.`)];
}

/** MA-A3, MA-I7. */
export function assaultAftermath(setting: AssaultSetting, isWon: boolean): Line {
  const loser = isWon ? "target" : "attacker";
  const name = nameOf(loser, setting);
  if (!isInfantry(setting[loser])) return text(`💥 ${name} ${EFFECTS[FIRST_FATAL_EFFECT - 1]}.`);
  const { bases = 1 } = setting;
  return text(`💥 ${name} is wiped out${!isWon && bases > 1 ? `, all ${bases} bases` : ""}.`);
}
