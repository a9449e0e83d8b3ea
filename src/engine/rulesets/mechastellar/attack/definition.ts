import { best } from "../../../basics/lists.js";
import { Refusal } from "../../../basics/refusal.js";
import { isTouching } from "../../../board/square.js";
import type { Attacks, Odds } from "../../../core/attacks.js";
import type { Table } from "../../../core/table.js";
import { type Combatant, combatantName } from "../../../skirmish/attacks/combatants.js";
import { fullName, tagged, whyNotHostile } from "../../../skirmish/pieces.js";
import { heading, type Line, note, text } from "../../../text/lines.js";
import { theOnlyNamed } from "../../../text/names.js";
import { count, percent } from "../../../text/words.js";
import { chargeAt, shotProspect } from "../combat/prospects.js";
import { clashWith, shotAt, whyNotInSights } from "../combat/targets.js";
import { ROSTER } from "../data/roster.js";
import { BLADES, GUNS, weaponNames } from "../data/weapons.js";
import { approachesOf } from "../movement/routes.js";
import type { Unit } from "../state.js";
import { attackHeading } from "../story/narration.js";
import { describeBlade, describeDesign, describeGun } from "../story/profiles.js";
import { type Actor, actorOf } from "../unit.js";
import type { View } from "../view.js";
import { MODIFIERS } from "./modifiers.js";
import { chanceToDestroy, chanceToHit, clashSpread, deadliness, type Hull, type Spread, shotSpread } from "./odds.js";
import { type Harm, meleeHarm, rollClash, rollSave, rollShot } from "./rolls.js";
import { stanceAgainst } from "./stance.js";
import { type Party, type Setting, settingOf } from "./typed.js";
import { explainClash, explainShot, hitsInWords, tellClash, tellSave, tellShot } from "./wording.js";

function titleOf(setting: Setting): Line {
  const { attacker, target, weapon } = setting;
  if (weapon !== undefined) return attackHeading("shot" in setting ? "shot" : "melee", attacker, target, weapon);
  return heading(`${"shot" in setting ? "Shooting" : "Melee"}: ${attacker.name} against ${target.name}`);
}

/** MST-MOM-6. */
function afterNegate({ negates = 0 }: Party, hits: number): number {
  return Math.max(0, hits - negates);
}

/** A Counterattack's Hits are negative. */
function aftermath(table: Pick<Table<unknown, never>, "roll">, { attacker, target }: Setting, netHits: number): Line[] {
  if (netHits === 0) return [];
  const [{ harm }, victim] = netHits < 0 ? [target, attacker] : [attacker, target];
  const nameOf = ({ isBare, name }: Party): Combatant => ({ name, figure: isBare ? 0 : undefined });
  const name = combatantName(netHits < 0 ? "attacker" : "target", {
    attacker: nameOf(attacker),
    target: nameOf(target),
  });
  const scored = Math.abs(netHits);
  const hits = afterNegate(victim, scored);
  const negated = hits < scored ? [text(`${scored - hits} negated with Momentum: ${hitsInWords(hits)}.`)] : [];
  if (hits === 0) return negated;
  const damage = hits * harm.damage;
  const hpLeft = victim.hpLeft === undefined ? undefined : Math.max(0, victim.hpLeft - damage);
  const taken = damage > 0 ? `${damage} damage` : hitsInWords(hits);
  const save = hpLeft === 0 ? undefined : rollSave(table, "victim", harm.pen, victim.save);
  return [
    ...negated,
    text(`${name} takes ${taken}${hpLeft === undefined ? "" : `, leaving ${hpLeft} HP`}.`),
    ...(save ? tellSave(save) : []),
    ...(hpLeft === 0 || save?.isPassed === false ? [text(`💥 ${name} is destroyed.`)] : []),
    ...(victim.negates === undefined ? [note("Before any Negate: each Momentum spent cancels 1 Hit.")] : []),
  ];
}

function hullOf({ hpLeft = Number.POSITIVE_INFINITY, save }: Party): Hull {
  return { hpLeft, save };
}

function spreadOf(setting: Setting): Spread {
  const scored = "shot" in setting ? shotSpread(setting.shot) : clashSpread(setting.clash, setting.stance);
  const spread = new Map<number, number>();
  for (const [hits, chance] of scored) {
    const left = afterNegate(setting.target, hits) - afterNegate(setting.attacker, -hits);
    spread.set(left, (spread.get(left) ?? 0) + chance);
  }
  return spread;
}

function negateNotes({ attacker, target }: Setting): Line[] {
  return Object.entries({ attacker, target }).flatMap(([whose, { negates }]) =>
    negates ? [note(`The ${whose} negates up to ${count(negates, "Hit")}.`)] : [],
  );
}

function oddsOf(setting: Setting, ...remarks: readonly Line[]): Odds {
  const { attacker, target } = setting;
  const spread = spreadOf(setting);
  const proviso = target.negates === undefined ? ", before any Negate" : "";
  const kill = chanceToDestroy(spread, attacker.harm, hullOf(target));
  function label(hits: number): string {
    if (hits === 0) return "No Hits";
    const [striker, victim] = hits > 0 ? [attacker, target] : [target, attacker];
    const words = count(Math.abs(hits), hits > 0 ? "Hit" : "counter-Hit");
    return deadliness(Math.abs(hits), striker.harm, hullOf(victim)) === 1 ? `${words} (kill)` : words;
  }
  return {
    lines: [
      titleOf(setting),
      ...("shot" in setting ? explainShot(setting.shot) : explainClash(setting.clash, setting.stance)),
      ...negateNotes(setting),
      ...remarks,
      ...(kill > 0
        ? [text(`${percent(kill, 1)} to destroy ${fullName(target)}, counting Armor Saves${proviso}.`)]
        : []),
    ],
    outcomes: [...spread].sort(([a], [b]) => a - b).map(([hits, chance]) => ({ label: label(hits), chance })),
    hit: chanceToHit(spread),
  };
}

function partyOf({ tag, name, hpLeft, save, blade }: Unit, harm: Harm = meleeHarm(blade)): Party {
  return { tag, name, hpLeft, save, harm };
}

function boardShot(view: View, actor: Actor, target: Unit, weapon: string | undefined): Odds {
  const left = actor.guns.filter(({ name }) => !actor.emptied.includes(name));
  const guns =
    weapon === undefined ? left : [theOnlyNamed(weapon, actor.guns, weaponNames, `a ranged weapon of ${actor.tag}`)];
  const able = guns.filter((each) => !whyNotInSights(view, actor, target, each));
  const gun = best(able, (each) => shotProspect(view, actor, target, each).merit);
  if (!gun) {
    const [reason] = guns.map((each) => whyNotInSights(view, actor, target, each));
    throw new Refusal(reason ?? `${actor.tag} has used up its ranged weapons.`);
  }
  const shot = shotAt(view, actor, target, gun);
  return oddsOf({ attacker: partyOf(actor, gun), target: partyOf(target), weapon: gun.name, shot });
}

function boardMelee(view: View, actor: Actor, target: Unit, weapon: string | undefined): Odds {
  const blades = [actor.blade, BLADES.unarmed];
  const blade = theOnlyNamed(weapon ?? actor.blade.name, blades, weaponNames, `a melee weapon of ${actor.tag}`);
  const charge = chargeAt(view, actor, approachesOf(view, actor), target);
  const clash = clashWith(view, typeof charge === "string" ? actor : { ...actor, at: charge.to }, target, blade);
  const parties = { attacker: partyOf(actor, meleeHarm(blade)), target: partyOf(target) };
  const remarks = isTouching(actor.at, target.at)
    ? []
    : [note("As if they were in contact, and leaving out any Overwatch.")];
  return oddsOf(
    { ...parties, weapon: blade.name, clash, stance: stanceAgainst(clash, actor, blade, target) },
    ...remarks,
  );
}

export const attacks: Attacks<View> = {
  roster: ROSTER.map(describeDesign),
  details: (kind) => (kind === "attack" ? ["weapon", "range", "cover"] : ["weapon"]),
  example: (kind) => (kind === "attack" ? "attacker:5 target:6" : "attacker:4 target:3"),
  weapons: (kind) =>
    kind === "attack"
      ? Object.values(GUNS).map((gun) => ({
          value: gun.name,
          aliases: weaponNames(gun),
          label: gun.name,
          note: describeGun(gun),
        }))
      : Object.values(BLADES).map((blade) => ({
          value: blade.name,
          aliases: weaponNames(blade),
          label: blade.name,
          note: describeBlade(blade),
        })),
  modifiers: MODIFIERS,
  check: settingOf,

  quickRoll(table, attack) {
    const setting = settingOf(attack);
    if ("shot" in setting) {
      const roll = rollShot(table, "target", setting.shot);
      return [titleOf(setting), ...tellShot(roll), ...aftermath(table, setting, roll.hits)];
    }
    const roll = rollClash(table, setting.clash, setting.stance);
    return [titleOf(setting), ...tellClash(roll), ...aftermath(table, setting, roll.hits)];
  },

  quickOdds: (attack) => oddsOf(settingOf(attack)),

  boardOdds(view, { kind, attacker, target: targetTag, weapon }) {
    const actor = actorOf(view, tagged(view.units, attacker));
    const target = tagged(view.units, targetTag);
    const refusal = whyNotHostile(actor.seat, target);
    if (refusal) throw new Refusal(refusal);
    return kind === "melee" ? boardMelee(view, actor, target, weapon) : boardShot(view, actor, target, weapon);
  },
};
