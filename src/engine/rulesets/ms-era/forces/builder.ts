import type { Choice, Form } from "../../../form.js";
import { Refusal } from "../../../refusal.js";
import { type Line, note, text } from "../../../report.js";
import type { ForceBuilder } from "../../../ruleset.js";
import { count, dotted, formatHalves } from "../../../words.js";
import { READY_MADE } from "../data/ready-made.js";
import { describeHandCard } from "../story/secrets.js";
import type { View } from "../view.js";
import { profileOf } from "./design.js";
import { forceEdits } from "./edits.js";
import { cardsIn, type Force, freeCards, type Limits, pointsSpent, problemsWith } from "./force.js";
import { formatForce, NOTATION, parseForce } from "./notation.js";

export function limitsFor({ scenario: { points, roster, sheet }, defender, own }: View): Limits {
  return { points, roster, sheet, allowsMarines: defender === undefined || defender !== own?.seat };
}

interface Reading {
  /** Absent if the draft cannot be read. */
  readonly force?: Force;
  readonly problems: readonly string[];
}

export function readDraft(draft: string, limits: Limits): Reading {
  try {
    const force = parseForce(draft, limits.roster);
    return {
      force,
      problems: force.units.length > 0 ? problemsWith(force, limits) : ["A force needs at least one unit."],
    };
  } catch (error) {
    if (error instanceof Refusal) return { problems: [error.message] };
    throw error;
  }
}

export function readyMadeForces(view: View): (Choice & { readonly draft: string; readonly force: Force })[] {
  const limits = limitsFor(view);
  const legal = READY_MADE.filter(({ points }) => points === limits.points).flatMap(({ name, units, hand }) => {
    const draft = `${units}; Hand: ${view.own?.deal.slice(0, hand).join(", ") ?? ""}`;
    const { force, problems } = readDraft(draft, limits);
    if (!force || problems.length > 0) return [];
    const lineUp = force.units.map((unit) => unit.design.name).join(", ");
    return [{ value: name, label: name, note: lineUp, draft: formatForce(force, limits.roster), force }];
  });
  const seat = view.own?.seat ?? 0;
  return [...legal.slice(seat, seat + 1), ...legal.toSpliced(seat, 1)];
}

function describeForce(force: Force, limits: Limits): Line[] {
  const spent = pointsSpent(force, limits);
  const unusedCards = freeCards(force, limits) - cardsIn(force).length;
  const hasIdleCommand = force.units.some((unit) => unit.isCommand && unit.cards.length === 0);
  return [
    ...force.units.map(({ design, cards, isCommand }) =>
      text(dotted(`${design.name}${isCommand ? " (command)" : ""}`, profileOf(design), cards.join(", "))),
    ),
    ...force.hand.map((card) => text(`In hand: ${describeHandCard(card)}`)),
    note(
      dotted(
        `${formatHalves(spent)} of ${limits.points} points spent, ${formatHalves(Math.max(0, limits.points - spent))} left`,
        unusedCards > 0 && `${count(unusedCards, "free card")} left`,
        hasIdleCommand && "1 more free card for the command unit",
      ),
    ),
  ];
}

export const forces: ForceBuilder<View> = {
  notation: NOTATION,
  readyMade: readyMadeForces,

  review(view, draft) {
    const limits = limitsFor(view);
    const { force, problems } = readDraft(draft, limits);
    return { lines: force ? describeForce(force, limits) : [], problems };
  },

  edits(view, draft) {
    const limits = limitsFor(view);
    const { force } = readDraft(draft, limits);
    const edits = forceEdits(force ?? { units: [], hand: [] }, limits);
    // Editing what could not be read would silently throw it away.
    return (force ? edits : edits.filter(({ id }) => id === "clear")).map(
      ({ id, label, verb, summary, fill }): Form<string> => ({
        id,
        label,
        verb,
        summary,
        *fill() {
          return formatForce(yield* fill(), limits.roster);
        },
      }),
    );
  },
};
