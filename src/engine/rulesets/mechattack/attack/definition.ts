import { sum } from "../../../basics/lists.js";
import { Refusal } from "../../../basics/refusal.js";
import type { Attacks, BoardAttack, Odds } from "../../../core/ruleset.js";
import { poolSize } from "../../../skirmish/attacks/pool.js";
import { fullName, tagged, whyNotHostile } from "../../../skirmish/pieces.js";
import { heading, type Line, note } from "../../../text/lines.js";
import { allNamed } from "../../../text/names.js";
import { nearName } from "../../../text/unclear-name.js";
import { packsWorthFiring } from "../combat/missiles.js";
import { whyNotAim } from "../combat/targets.js";
import { ROSTER } from "../data/roster.js";
import { describeDesign, isInfantry, rosterNames } from "../forces/design.js";
import { volleysOf } from "../forms/volleys.js";
import type { Unit } from "../state.js";
import { attackHeading } from "../story/narration.js";
import { fighterOf, gunsOf } from "../unit.js";
import type { View } from "../view.js";
import { assaultAftermath, shotAftermath } from "./aftermath.js";
import { assaultPool, rollClash } from "./assault.js";
import { MODIFIERS } from "./modifiers.js";
import { assaultChance, effectSpread, WRECKED } from "./odds.js";
import { armourPool, missileDefence } from "./pools.js";
import { rollAttack } from "./rolls.js";
import {
  type AssaultSetting,
  assaultSetting,
  attackWith,
  type ShotSetting,
  shotSetting,
  weaponChoices,
  weaponOf,
} from "./typed.js";
import { describeDice, EFFECT_NAMES, tellClash, tellResolution } from "./wording.js";

function shotOpening({ attacker, target, attack }: ShotSetting): Line[] {
  const guns = attack.kind === "ballistic" ? gunsOf(attacker).length : 0;
  const aside = guns > 1 ? [note(`This is one of its ${guns} guns. Each is rolled by itself.`)] : [];
  return [heading(attackHeading(attack.kind, attacker, target)), ...aside];
}

/** MA-A1. */
function assaultOpening({ attacker, target }: AssaultSetting): Line {
  if (attacker.body === "vehicle") throw new Refusal(`${attacker.name} is a vehicle, and can't start an assault.`);
  return heading(`${fullName(attacker)} assaults ${fullName(target)}`);
}

function shotOdds(setting: ShotSetting, asides: readonly Line[] = []): Odds {
  const { attack, target } = setting;
  const effects = effectSpread(attack, target);
  const label = (effect: number): string =>
    isInfantry(target) && effect === WRECKED ? "Wiped out" : (EFFECT_NAMES[effect] ?? "");
  return {
    lines: [
      ...shotOpening(setting),
      note(`Attack: ${describeDice(attack)}`),
      ...(attack.defence ? [note(`Defence: ${describeDice({ pool: attack.defence, crew: target.crew })}`)] : []),
      note(`Armour: ${describeDice(armourPool(target))}`),
      ...asides,
    ],
    outcomes: effects.map((chance, effect) => ({ label: label(effect), chance })).filter(({ chance }) => chance > 0),
    hit: sum(effects.slice(1)),
  };
}

function assaultOdds(setting: AssaultSetting): Odds {
  const { attacking, defending } = setting;
  const hit = assaultChance(attacking, defending);
  return {
    lines: [
      assaultOpening(setting),
      note(`Attack: ${describeDice(attacking)}`),
      note(`Defence: ${describeDice(defending)}`),
    ],
    outcomes: [
      { label: "Attacker is lost", chance: 1 - hit },
      { label: "Target is lost", chance: hit },
    ],
    hit,
  };
}

/** /attack also takes the name of a volley, but odds are for one weapon. "Guns" gives those of the heaviest. */
function weaponOfVolley(unit: Unit, text: string | undefined): string | undefined {
  const [volley] = allNamed(text ?? "", volleysOf(unit), ({ name, aliases }) => [name, ...aliases]);
  if (text === undefined || !volley) return text;
  if (volley.launchers > 0 && volley.hasSwarms)
    throw nearName(text, "GMS and Swarm are rolled apart, so each has odds of its own.", ["GMS", "Swarm"]);
  return volley.guns.length > 0 ? `Class ${Math.max(...volley.guns)}` : text;
}

function boardOdds(view: View, { kind, weapon, ...tags }: BoardAttack): Odds {
  const attacker = tagged(view.units, tags.attacker);
  const target = tagged(view.units, tags.target);
  const friendly = whyNotHostile(attacker.seat, target);
  if (friendly) throw new Refusal(friendly);
  if (kind === "melee")
    return assaultOdds({ attacker, target, attacking: assaultPool(attacker), defending: assaultPool(target) });
  const undefended = attackWith(attacker, weaponOf(attacker, weaponOfVolley(attacker, weapon)), 1, []);
  const salvo = { kind: undefended.kind === "guided" ? "guided" : "swarm", dice: poolSize(undefended.pool) } as const;
  const attack = undefended.defence
    ? { ...undefended, defence: missileDefence(target, packsWorthFiring(view, attacker.crew, salvo, target)) }
    : undefended;
  // Range never changes the odds, so they are worth knowing before a move.
  const obstacle = whyNotAim(view, attacker, target);
  return shotOdds({ attacker, target, attack }, obstacle ? [note(`As if it had a clear shot. ${obstacle}`)] : []);
}

export const attacks: Attacks<View> = {
  roster: ROSTER.map((design) => ({ value: design.name, label: design.name, note: describeDesign(design) })),
  details: (kind) => (kind === "attack" ? ["weapon"] : []),
  example: () => "attacker:3 target:2",
  modifiers: MODIFIERS,
  check: (quick) => (quick.kind === "melee" ? assaultOpening(assaultSetting(quick)) : shotSetting(quick)),

  weapons(kind, attacker = "", view) {
    const unit = view?.units.find(({ tag }) => tag === attacker);
    const [design] = allNamed(attacker, ROSTER, rosterNames);
    return kind === "attack" ? weaponChoices(unit ?? (design && fighterOf(design))) : [];
  },

  quickRoll(table, quick) {
    if (quick.kind === "melee") {
      const setting = assaultSetting(quick);
      const opening = assaultOpening(setting);
      const clash = rollClash(table, setting.attacking, setting.defending);
      return [opening, ...tellClash(clash), assaultAftermath(setting, clash.isWon)];
    }
    const setting = shotSetting(quick);
    const resolution = rollAttack(table, setting.attack, setting.target);
    return [...shotOpening(setting), ...tellResolution(resolution), ...shotAftermath(setting, resolution)];
  },

  quickOdds: (quick) => (quick.kind === "melee" ? assaultOdds(assaultSetting(quick)) : shotOdds(shotSetting(quick))),
  boardOdds,
};
