import { describePool, type Pool, poolReasons, poolSize } from "../../../skirmish/attacks/pool.js";
import { diceLine, heading, type Line, note, type ShownRoll, shownRoll, text } from "../../../text/lines.js";
import { fullName, type Named } from "../../../text/piece-names.js";
import { count, dotted } from "../../../text/words.js";
import { MELEE } from "../data/figures.js";
import { type Clash, numberToEvade, type Shot, type Stance } from "./pools.js";
import { type ClashRoll, type SaveRoll, type ShotRoll, successesIn } from "./rolls.js";

export function hitsInWords(hits: number): string {
  return hits === 0 ? "no Hits" : count(hits, "Hit");
}

function shown(label: string, faces: readonly number[], isDeciding: (face: number) => boolean): ShownRoll {
  const highToLow = faces.toSorted((a, b) => b - a);
  return shownRoll(label, highToLow, isDeciding);
}

function extras(label: string, amounts: Pool): Line[] {
  return amounts.length > 0 ? [note(`${label}: ${poolReasons(amounts)}`)] : [];
}

/** "Shooting 7 + Aim 1 − Evade 2". Written as other pools are, it would show an Evade of +2 as "Evade −2". */
function asSum(needs: Pool): string {
  const terms = needs.map(({ reason, dice }) => `${dice < 0 ? "−" : "+"} ${reason} ${Math.abs(dice)}`);
  return terms.join(" ").replace(/^\+ /, "");
}

export function explainShot(shot: Shot): Line[] {
  const why = shot.needs.length > 1 ? ` (${asSum(shot.needs)})` : "";
  return [
    note(
      `${count(poolSize(shot.shots), "Shot")} (${poolReasons(shot.shots)}), evaded on ${numberToEvade(shot)}+${why}`,
    ),
    ...extras("Bonus Hits", shot.bonusHits),
    ...extras("Blocks", shot.blocks),
  ];
}

export function explainClash(clash: Clash, stance: Stance): Line[] {
  return [
    note(
      `Attack: ${describePool(clash.attack)}. ${stance}: ${describePool(clash.defence)}. Each ${MELEE.success}+ is a success.`,
    ),
    ...extras("Bonus successes", clash.bonusHits),
    ...extras("Blocks", stance === "Guard" ? clash.blocks : []),
  ];
}

/** The dice that are marked are those that fail to evade. */
export function tellShot({ shot, dice, hits }: ShotRoll): Line[] {
  const fails = (face: number): boolean => face < numberToEvade(shot);
  const failed = dice.filter(fails).length;
  const bonus = poolSize(shot.bonusHits);
  const blocked = failed + bonus - hits;
  const steps = [
    `${dice.length - failed} of ${dice.length} evaded`,
    ...(bonus > 0 ? [count(bonus, "bonus Hit")] : []),
    ...(blocked > 0 ? [`${blocked} blocked`] : []),
  ];
  return [
    diceLine(shown("Evade", dice, fails)),
    ...explainShot(shot),
    text(`${steps.join(", ")}: ${hitsInWords(hits)}.`),
  ];
}

function verdictOf({ margin, hits }: ClashRoll): string {
  if (margin === 0) return "a draw";
  if (margin < 0) return hits < 0 ? `the Counterattack scores ${hitsInWords(-hits)}` : "the Guard holds";
  return `the attacker wins${margin > hits ? `, ${margin - hits} blocked` : ""}, for ${hitsInWords(hits)}`;
}

export function tellClash(roll: ClashRoll): Line[] {
  const { clash, stance, attack, defence, margin } = roll;
  const succeeds = (face: number): boolean => face >= MELEE.success;
  const against = successesIn(defence);
  return [
    diceLine(shown("Attack", attack, succeeds), shown("Defence", defence, succeeds)),
    ...explainClash(clash, stance),
    text(`${count(against + margin, "success", "successes")} against ${against}: ${verdictOf(roll)}.`),
  ];
}

export function tellSave({ face, bonus, pen, isPassed }: SaveRoll): Line[] {
  return [
    diceLine(shown("Armor Save", [face], () => true)),
    text(
      `${face}${bonus > 0 ? ` + ${bonus}` : ""} against PEN ${pen}: the armor ${isPassed ? "holds" : "fails, whatever HP is left"}.`,
    ),
  ];
}

export const ATTACK_STYLES = ["shot", "overwatch", "melee", "charge"] as const;
type AttackStyle = (typeof ATTACK_STYLES)[number];

const VERBS: Readonly<Record<AttackStyle, string>> = {
  shot: "shoots",
  overwatch: "fires Overwatch at",
  melee: "fights",
  charge: "charges",
};

export function attackHeading(style: AttackStyle, unit: Named, target: Named, weapon: string): Line {
  return heading(dotted(`${fullName(unit)} ${VERBS[style]} ${fullName(target)}`, weapon));
}
