import { best, range, sum } from "../../../basics/lists.js";
import { Refusal } from "../../../basics/refusal.js";
import { isTouching, neighbours } from "../../../board/square.js";
import type { AttackKind, Attacks, BoardAttack, Odds } from "../../../core/attacks.js";
import { rollOne } from "../../../core/table.js";
import { readOption } from "../../../forms/filling.js";
import type { Choice } from "../../../forms/form.js";
import { combatantName } from "../../../skirmish/attacks/combatants.js";
import { parseModifiers } from "../../../skirmish/attacks/modifiers.js";
import { fullName, nearestFirst, tagged, whyNotHostile } from "../../../skirmish/pieces.js";
import { heading, type Line, note, text } from "../../../text/lines.js";
import { allNamed, theOneNamed } from "../../../text/names.js";
import { dotted } from "../../../text/words.js";
import { strikeAt, weaponsFor, whyOutOfReach, yieldOf } from "../combat/targets.js";
import { GRENADES } from "../data/figures.js";
import { ROSTER } from "../data/roster.js";
import { namesOfPart, PARTS, totalHp, traitsOf } from "../forces/design.js";
import { partField, weaponNumber } from "../forms/attacking.js";
import { describeDebuff, hpLeft } from "../unit.js";
import type { View } from "../view.js";
import { MODIFIERS } from "./modifiers.js";
import { chanceToInjure, spreadOf } from "./odds.js";
import { type Strike, THROWING_DIE } from "./pools.js";
import { chanceOf, type Roll, rollerWith } from "./rerolls.js";
import { rollStrike } from "./rolls.js";
import { type Setting, settingOf } from "./typed.js";
import { describeStrike, injuryCount, rerollsIn, shown, tellStrike } from "./wording.js";

function opening({ title, notes }: Setting): Line[] {
  return [heading(title), ...notes.map(note)];
}

function aftermath({ attackerName, target, part, measure }: Setting, injuries: number): Line[] {
  if (injuries === 0) return [];
  const name = combatantName("target", { attacker: { name: attackerName }, target: target ?? { name: "", figure: 0 } });
  const taken = `${name} takes ${injuryCount(injuries)}`;
  if (part === undefined) return [text(`${taken}.`), note("Choose arm, legs, torso or head for each injury.")];
  if (!target || injuries < target.hp[part]) return [text(`${taken} on the ${part}.`)];
  const spare = injuries > target.hp[part] ? " Choose another part for the second injury." : "";
  return [text(`${taken}, which breaks its ${part}: ${describeDebuff(part, measure)}.${spare}`)];
}

/** TMM-X7, TMM-Y3. The blast is rolled only after a clean throw. */
function tellThrow(roll: Roll, blast: () => Line[]): Line[] {
  const dice: Line = { kind: "dice", rolls: [shown("Throw", roll)] };
  if (roll.face < GRENADES.thrownOn)
    return [
      dice,
      text(`💥 It goes off in the hand! The thrower and every model in melee range take 1 injury.${rerollsIn(roll)}`),
    ];
  return [
    dice,
    text(`A clean throw.${rerollsIn(roll)}`),
    ...blast(),
    note(`For each other model in the blast, roll /attack attacker:d${GRENADES.die} system:thirty-minute-missions`),
  ];
}

/** `effect` says what else so many injuries would do. */
function oddsOf(
  title: readonly Line[],
  strike: Strike,
  rerolls: number,
  effect: (injuries: number) => string | undefined,
): Odds {
  const label = (injuries: number): string => {
    if (injuries === 0) return "No injury";
    const more = effect(injuries);
    return more ? `${injuryCount(injuries)} (${more})` : injuryCount(injuries);
  };
  const absorbed = chanceToInjure({ ...strike, isShielded: false, isResisted: false }, rerolls);
  const outcomes = strike.isShielded
    ? [
        { label: "A miss", chance: 1 - absorbed },
        { label: "Shield loses 1 HP", chance: absorbed },
      ]
    : spreadOf(strike, rerolls).map((chance, injuries) => ({ label: label(injuries), chance }));
  return {
    lines: [
      ...title,
      note(dotted(describeStrike(strike), rerolls > 0 ? `up to ${rerolls} AP on rerolls` : "no rerolls")),
    ],
    outcomes,
    hit: chanceToInjure(strike, rerolls),
    hitMeans: "Any injury",
  };
}

/** TMM-Y3. Rerolls that go on the throw are not there for the blast. */
function grenadeOdds(rerolls: number, blastWith: (rerolls: number) => Odds): Odds {
  const fumble = chanceOf(THROWING_DIE, (face) => THROWING_DIE.worth(face) === 0);
  const afterThrow = (chanceIn: (blast: Odds) => number): number =>
    sum(range(0, rerolls).map((spent) => fumble ** spent * (1 - fumble) * chanceIn(blastWith(rerolls - spent))));
  const { outcomes, ...wording } = blastWith(rerolls);
  return {
    ...wording,
    outcomes: [
      { label: "Goes off in the hand", chance: fumble ** (rerolls + 1) },
      ...outcomes.map(({ label }, index) => ({
        label,
        chance: afterThrow((blast) => blast.outcomes[index]?.chance ?? 0),
      })),
    ],
    hit: afterThrow(({ hit }) => hit),
  };
}

function boardOdds(view: View, attack: BoardAttack): Odds {
  const { kind } = attack;
  const attacker = tagged(view.units, attack.attacker);
  const target = tagged(view.units, attack.target);
  const isApart = kind === "melee" && !isTouching(attacker.at, target.at);
  // Melee odds are wanted before the move, so the attacker is imagined on the near side of its target.
  const beside = neighbours(view.scenario.map, target.at).map((at) => ({ ...attacker, at }));
  const unit = isApart ? (nearestFirst(attacker, beside)[0] ?? attacker) : attacker;
  const what = `${kind === "melee" ? "melee" : "ranged"} weapon`;
  const weapons = weaponsFor(unit, kind);
  const usual = best(weapons, (each) =>
    whyOutOfReach(view, unit, each, target) ? -1 : yieldOf(strikeAt(view, unit, each, target)),
  );
  if (!usual) throw new Refusal(`${unit.tag} has no ${what}.`);
  const weapon =
    attack.weapon === undefined
      ? usual
      : theOneNamed(
          attack.weapon,
          weapons,
          (each) => [each.name, weaponNumber(unit, each)],
          `a ${what} of ${unit.tag}`,
        );
  const refusal = whyNotHostile(unit.seat, target) ?? whyOutOfReach(view, unit, weapon, target);
  if (refusal) throw new Refusal(refusal);
  const called = attack.part === undefined ? "later" : readOption(partField(target), attack.part);
  const part = called === "later" ? undefined : called;
  if (part && target.kind !== "mecha")
    throw new Refusal(`${target.tag} has no ${part} left to injure. Leave the part out.`);
  const strike = strikeAt(view, unit, weapon, target);
  const title = [
    heading(dotted(`${fullName(unit)} against ${fullName(target)}`, `${weapon.name}, ${strike.cost} SP`)),
    ...(isApart ? [note("As if they were in contact.")] : []),
  ];
  return oddsOf(title, strike, 0, (injuries) => {
    if (injuries >= hpLeft(target)) return target.kind === "mecha" ? "wrecks it" : "destroys it";
    return part && (injuries >= target.hp[part] - target.injuries[part] ? `breaks ${part}` : part);
  });
}

/** Suggestions have no game to take a measure from, so they give no distances. */
function weaponChoices(kind: AttackKind, attacker: string | undefined, view?: View): Choice[] {
  const mechas = view
    ? view.units.filter(({ tag }) => tag === attacker)
    : allNamed(attacker ?? "", ROSTER, ({ name }) => [name]);
  const hasGrenades = kind === "attack" && mechas.some(({ ability }) => ability === "Bombardier");
  const weapons = mechas
    .flatMap((mecha) => weaponsFor(mecha, kind))
    .map((weapon) => ({
      value: weapon.name,
      label: weapon.name,
      note: dotted(`d${weapon.die}`, weapon.type, ...traitsOf(weapon)),
    }));
  const grenade = { value: "Grenade", label: "Grenade", note: dotted(`d${GRENADES.die}`, "Kinetic", "a blast") };
  return hasGrenades ? [...weapons, grenade] : weapons;
}

export const attacks: Attacks<View> = {
  roster: ROSTER.map((design) => ({
    value: design.name,
    label: design.name,
    note: dotted(`${totalHp(design)} HP`, design.ability, ...design.weapons.map(({ name, die }) => `${name} d${die}`)),
  })),
  details: (kind) => (kind === "attack" ? ["weapon", "part", "range"] : ["weapon", "part"]),
  example: () => "attacker:d4",
  isTargetOptional: true,
  weapons: weaponChoices,
  parts: PARTS.map((part) => ({ value: part, aliases: namesOfPart(part), label: part })),
  modifiers: MODIFIERS,
  check: settingOf,

  inherited({ scenario }, { kind, range, modifiers }) {
    if (scenario.measure !== "centimetres" || range === undefined) return [];
    return parseModifiers(MODIFIERS, kind, modifiers).attacker.cm ? [] : ["cm"];
  },

  quickRoll(table, attack) {
    const setting = settingOf(attack);
    let ap = setting.rerolls;
    const roller = rollerWith(table, "attacker", (die, face) => {
      if (ap === 0 || die.worth(face) > 0) return false;
      ap -= 1;
      return true;
    });
    const strike = (): Line[] => {
      const struck = rollStrike(setting.strike, roller, () => rollOne(table, "resistance", 6));
      return [...tellStrike(struck), ...aftermath(setting, struck.injuries)];
    };
    return [...opening(setting), ...(setting.isThrown ? tellThrow(roller(THROWING_DIE), strike) : strike())];
  },

  quickOdds(attack) {
    const setting = settingOf(attack);
    const { strike, rerolls, target, part } = setting;
    const effect = (injuries: number): string | undefined =>
      part && target && injuries >= target.hp[part] ? `breaks ${part}` : part;
    const oddsWith = (ap: number): Odds => oddsOf(opening(setting), strike, ap, effect);
    return setting.isThrown ? grenadeOdds(rerolls, oddsWith) : oddsWith(rerolls);
  },

  boardOdds,
};
