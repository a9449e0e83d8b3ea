import { type Sides, suggestion } from "../../../skirmish/attacks/combatants.js";
import { type AttackRules, attacksOf } from "../../../skirmish/attacks/definition.js";
import { allNamed } from "../../../text/names.js";
import { ROSTER } from "../data/roster.js";
import { describeDesign, rosterNames } from "../forces/design.js";
import type { View } from "../state.js";
import { fighterOf } from "../unit.js";
import { type AssaultConditions, assaultPools, type Clash, rollClash } from "./assault.js";
import { measuredAssault, measuredShot } from "./board.js";
import { MODIFIERS, type ModifierName } from "./modifiers.js";
import { type Attack, type CrewPool, type ShotConditions, shotPools } from "./pools.js";
import { assaultOdds, reportAssault, reportShot, shotOdds } from "./reports.js";
import { type Resolution, rollAttack } from "./rolls.js";
import { combatant, type QuickFighter, readModel, statedAssault, statedShot } from "./typed.js";
import { weaponChoices } from "./weapons.js";

const shot: AttackRules<View, ModifierName, QuickFighter, ShotConditions, Attack, Resolution> = {
  details: ["weapon"],
  example: "attacker:3 target:2",
  combatant,
  stated: statedShot,
  measured: measuredShot,
  pools: shotPools,
  roll: (table, { pools, target }) => rollAttack(table, pools, target),
  tell: reportShot,
  odds: shotOdds,
};

const assault: AttackRules<View, ModifierName, QuickFighter, AssaultConditions, Sides<CrewPool>, Clash> = {
  details: [],
  example: "attacker:3 target:2",
  combatant,
  stated: statedAssault,
  measured: measuredAssault,
  pools: assaultPools,
  roll: (table, { pools }) => rollClash(table, pools),
  tell: reportAssault,
  odds: assaultOdds,
};

export const attacks = attacksOf({
  roster: ROSTER.map((design) => suggestion(design.name, describeDesign(design))),
  modifiers: MODIFIERS,
  attack: shot,
  melee: assault,
  weapons(kind, attacker = "", view, draft) {
    const unit = view?.units.find(({ tag }) => tag === attacker);
    const design = draft ? readModel(draft) : allNamed(attacker, ROSTER, rosterNames)[0];
    return kind === "attack" ? weaponChoices(unit ?? (design && fighterOf(design))) : [];
  },
});
