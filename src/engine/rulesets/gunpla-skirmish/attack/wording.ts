import { diceLine, type Line, note, shownRoll, text } from "../../../text/lines.js";
import type { Named } from "../../../text/piece-names.js";
import { capitalised, count } from "../../../text/words.js";
import { type Check, type CheckResult, type Initiative, passesOf, SIDES } from "./checks.js";

/** A tag, or the name of a fighter in a quick roll. */
export function who({ tag, name }: Named): string {
  return tag || name;
}

/** "Hit on 3+ (the arm is 4, aimed +1)" */
export function describeCheck({ name, needs, reasons }: Check): string {
  if (needs > SIDES) return `Can't ${name.toLowerCase()} (${reasons})`;
  return `${name} on ${needs}${needs < SIDES ? "+" : ""} (${reasons})`;
}

export function oneDie(label: string, face: number | undefined): Line[] {
  return face === undefined ? [] : [diceLine(shownRoll(label, [face], () => true))];
}

function verdictOf(rolled: CheckResult): string {
  const passes = passesOf(rolled);
  switch (rolled.check.name) {
    case "Hit":
      return passes === 0 ? "a miss" : count(passes, "hit");
    case "Dodge":
      return passes === 0 ? "not dodged" : `${passes} dodged`;
    case "Penetrate":
      return passes === 0 ? "the armour holds" : `${passes} through the armour`;
  }
}

export function tellRolls(rolls: readonly CheckResult[], isLast: boolean): Line[] {
  const shown = rolls
    .filter(({ faces }) => faces.length > 0)
    .map(({ check, faces }) => shownRoll(check.name, faces, (face) => face >= check.needs));
  const verdicts = rolls.filter(({ check }) => check.name !== "Dodge" || check.needs <= SIDES).map(verdictOf);
  // A strike's hit is told before the question of a parry, without a verdict.
  const verdict = [...(rolls[0]?.check.name === "Dodge" ? ["1 hit"] : []), ...verdicts].join(", ");
  return [
    ...(shown.length > 0 ? [diceLine(...shown)] : []),
    note(rolls.map(({ check }) => describeCheck(check)).join(" · ")),
    ...(isLast && verdict ? [text(`${capitalised(verdict)}.`)] : []),
  ];
}

export function tellInitiative(label: string, rolls: readonly Initiative[], winner: Named | undefined): Line[] {
  const sumOf = ({ unit, face, mobility, reaction, total }: Initiative): string =>
    `${unit.tag} ${total} (rolled ${face}, Mobility +${mobility}${reaction > 0 ? `, Reaction +${reaction}` : ""})`;
  return [
    diceLine(...rolls.map(({ unit, face }) => shownRoll(unit.tag, [face], () => unit.tag === winner?.tag))),
    note(`${label}: ${rolls.map(sumOf).join(" · ")}`),
  ];
}
