import type { AttackKind, NamedChoice } from "../../../core/attacks.js";
import { suggestion } from "../../../skirmish/attacks/combatants.js";
import { type AttackRules, attacksOf } from "../../../skirmish/attacks/definition.js";
import { parseModifiers } from "../../../skirmish/attacks/modifiers.js";
import { allNamed } from "../../../text/names.js";
import { dotted } from "../../../text/words.js";
import { type Design, PARTS } from "../data/design.js";
import { GRENADES } from "../data/figures.js";
import { ROSTER } from "../data/roster.js";
import { namesOfPart, totalHp, traitsOf } from "../forces/design.js";
import type { View } from "../state.js";
import { measured } from "./board.js";
import type { Conditions, QuickFighter } from "./conditions.js";
import { MODIFIERS, type ModifierName } from "./modifiers.js";
import { type Strike, strikeWith } from "./pools.js";
import { odds, report } from "./reports.js";
import { type QuickResult, rollQuickly } from "./rolls.js";
import { weaponsFor } from "./targets.js";
import { combatant, readModel, stated } from "./typed.js";

const shot: AttackRules<View, ModifierName, QuickFighter, Conditions, Strike, QuickResult> = {
  details: ["weapon", "part", "range"],
  example: "attacker:d4",
  combatant,
  stated,
  measured,
  pools: (_attacker, _target, conditions) => strikeWith(conditions.weapon, conditions),
  roll: (table, { pools, conditions }) => rollQuickly(table, pools, conditions),
  tell: report,
  odds,
};

function mechaChoice(design: Design): NamedChoice {
  const weapons = design.weapons.map(({ name, die }) => `${name} d${die}`);
  return suggestion(design.name, dotted(`${totalHp(design)} HP`, design.ability, ...weapons));
}

/** Suggestions have no game to take a measure from, so they give no distances. */
function weaponChoices(kind: AttackKind, attacker: string | undefined, view?: View, draft?: string): NamedChoice[] {
  const offBoard = draft ? [readModel(draft)] : allNamed(attacker ?? "", ROSTER, ({ name }) => [name]);
  const mechas = view ? view.units.filter(({ tag }) => tag === attacker) : offBoard;
  const hasGrenades = kind === "attack" && mechas.some(({ ability }) => ability === "Bombardier");
  const weapons = mechas
    .flatMap((mecha) => weaponsFor(mecha, kind))
    .map((weapon) => suggestion(weapon.name, dotted(`d${weapon.die}`, weapon.type, ...traitsOf(weapon))));
  return hasGrenades ? [...weapons, suggestion("Grenade", dotted(`d${GRENADES.die}`, "Kinetic", "a blast"))] : weapons;
}

export const attacks = attacksOf({
  roster: ROSTER.map(mechaChoice),
  modifiers: MODIFIERS,
  attack: shot,
  melee: { ...shot, details: ["weapon", "part"] },
  isTargetOptional: true,
  weapons: weaponChoices,
  parts: PARTS.map((part) => suggestion(part, undefined, namesOfPart(part))),
  inherited({ scenario }, { kind, range, modifiers }) {
    if (scenario.measure !== "centimetres" || range === undefined) return [];
    return parseModifiers(MODIFIERS, kind, modifiers).attacker.cm ? [] : ["cm"];
  },
});
