import { describePool, poolSize } from "../../../skirmish/attacks/pool.js";
import { diceLine, type Line, note, type ShownRoll, shownRoll, text } from "../../../text/lines.js";
import { fullName, type Named } from "../../../text/piece-names.js";
import { count, dotted, signed } from "../../../text/words.js";
import { CREW_MODIFIERS } from "../data/items.js";
import type { Clash } from "./assault.js";
import type { AttackType, CrewPool } from "./pools.js";
import { type EffectRoll, type Exchange, type HitRoll, hitsOn, type Resolution } from "./rolls.js";

/** MA-D2, from no damage up to Effect 6. */
export const EFFECT_NAMES = [
  "No damage",
  "Systems KO",
  "Transmission KO",
  "Weapon lost, owner's pick",
  "Weapon lost, attacker's pick",
  "Wrecked",
  "Explodes",
] as const;

export function describeDice({ pool, crew }: CrewPool, bonusDice = 0): string {
  if (pool.length === 0) return "no dice";
  const sixes = bonusDice > 0 ? ` and ${bonusDice} more for sixes` : "";
  return `${describePool(pool)}${sixes}${crew === "Trained" ? "" : `, ${crew} ${signed(CREW_MODIFIERS[crew])} each`}`;
}

function shown(label: string, { faces, crew }: HitRoll): ShownRoll {
  return shownRoll(label, faces, (face) => hitsOn(face, crew) > 0);
}

function explain(label: string, roll: HitRoll): string {
  return `${label}: ${describeDice(roll, roll.faces.length - poolSize(roll.pool))}`;
}

function tellExchange({ attack, defence }: Exchange, attacking: string, defending: string, result: string): Line[] {
  const isOpposed = defence.faces.length > 0;
  const tally = `${count(attack.hits, "hit")} ${isOpposed ? `against ${defence.hits}` : "and no defence"}`;
  return [
    diceLine(shown(attacking, attack), ...(isOpposed ? [shown(defending, defence)] : [])),
    note(dotted(explain(attacking, attack), isOpposed && explain(defending, defence))),
    text(attack.hits > 0 ? `${tally}: ${result}.` : "No hits."),
  ];
}

function describeEffect({ face, bonuses, effect }: EffectRoll): string {
  const sum = [`Effect roll ${face}`, ...bonuses.map(({ reason, dice }) => `${reason} ${signed(dice)}`)].join(", ");
  const total = bonuses.length > 0 ? ` makes ${face + poolSize(bonuses)}` : "";
  return `${sum}${total}: ${EFFECT_NAMES[effect]}.`;
}

export function tellResolution({ interception, impact, effect }: Resolution, effectAs = text): Line[] {
  const through = interception?.net ? `${count(interception.net, "missile")} through` : "none get through";
  const damage = impact?.net ? count(impact.net, "net hit") : "no damage";
  return [
    ...(interception ? tellExchange(interception, "Missiles", "Defence", through) : []),
    ...(impact ? tellExchange(impact, interception ? "Impact" : "Attack", "Armour", damage) : []),
    ...(effect ? [effectAs(describeEffect(effect))] : []),
  ];
}

export function tellClash({ attack, defence, isWon, ties }: Clash): Line[] {
  const rerolled = ties > 0 && `after ${count(ties, "tie")}`;
  return [
    diceLine(
      shownRoll("Attack", attack.faces, () => isWon),
      shownRoll("Defence", defence.faces, () => !isWon),
    ),
    note(dotted(`Attack: ${describeDice(attack)}`, `Defence: ${describeDice(defence)}`, rerolled)),
    text(`${attack.total} against ${defence.total}: the ${isWon ? "attacker" : "defender"} wins.`),
  ];
}

export function attackHeading(kind: AttackType, attacker: Named, target: Named): string {
  if (kind === "ballistic") return `${fullName(attacker)} fires at ${fullName(target)}`;
  if (kind === "blast") return `The blast catches ${fullName(target)}`;
  return `${fullName(attacker)}'s ${kind} missiles reach ${fullName(target)}`;
}
