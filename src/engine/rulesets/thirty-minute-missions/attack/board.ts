import { best } from "../../../basics/lists.js";
import { Refusal } from "../../../basics/refusal.js";
import { isTouching, neighbours } from "../../../board/square.js";
import type { BoardAttack } from "../../../core/attacks.js";
import { readOption } from "../../../forms/filling.js";
import { whyNotHostile } from "../../../skirmish/actions/fields.js";
import type { Matchup } from "../../../skirmish/attacks/definition.js";
import { refuseFor, refuseIf } from "../../../skirmish/attacks/refusals.js";
import { nearestFirst, unitTagged } from "../../../skirmish/units.js";
import { heading, note } from "../../../text/lines.js";
import { theOneNamed } from "../../../text/names.js";
import { fullName } from "../../../text/piece-names.js";
import { dotted } from "../../../text/words.js";
import type { Weapon } from "../data/design.js";
import type { Unit, View } from "../state.js";
import { partField, weaponNumber } from "./choices.js";
import type { Conditions } from "./conditions.js";
import { circumstancesOf, strikeAt, WEAPON_NOUNS, weaponsFor, whyOutOfReach, yieldOf } from "./targets.js";

/** Works out the conditions between two models on the board. */

/** The weapon that the player named, or else the best for its SP of those in reach. */
function weaponFor(view: View, unit: Unit, target: Unit, { kind, weapon: name }: BoardAttack): Weapon {
  const what = WEAPON_NOUNS[kind];
  const weapons = weaponsFor(unit, kind);
  const usual = best(weapons, (each) =>
    whyOutOfReach(view, unit, each, target) ? -1 : yieldOf(strikeAt(view, unit, each, target)),
  );
  if (!usual) throw new Refusal(`${unit.tag} has no ${what}.`);
  if (name === undefined) return usual;
  return theOneNamed(name, weapons, (each) => [each.name, weaponNumber(unit, each)], `a ${what} of ${unit.tag}`);
}

export function measured(view: View, attack: BoardAttack): Matchup<Unit, Conditions> {
  const unit = unitTagged(view, attack.attacker);
  const target = unitTagged(view, attack.target);
  const isApart = attack.kind === "melee" && !isTouching(unit.at, target.at);
  // Melee odds are wanted before the move, so the attacker is placed on the near side of its target.
  const beside = neighbours(view.scenario.map, target.at).map((at) => ({ ...unit, at }));
  const attacker = isApart ? (nearestFirst(unit, beside)[0] ?? unit) : unit;
  const weapon = weaponFor(view, attacker, target, attack);
  refuseFor(whyNotHostile(attacker.seat, target) ?? whyOutOfReach(view, attacker, weapon, target));
  const called = attack.part === undefined ? "later" : readOption(partField(target), attack.part);
  const part = called === "later" ? undefined : called;
  refuseIf(part && target.kind !== "mecha", `${target.tag} has no ${part} left to injure. Leave the part out.`);
  const circumstances = circumstancesOf(view, attacker, weapon, target);
  const title = dotted(`${fullName(attacker)} against ${fullName(target)}`, `${weapon.name}, ${circumstances.cost} SP`);
  const { measure } = view.scenario;
  return {
    attacker,
    target,
    conditions: { ...circumstances, weapon, part, rerolls: 0, measure, opening: [heading(title)] },
    assumptions: isApart ? [note("As if they were in contact.")] : [],
  };
}
