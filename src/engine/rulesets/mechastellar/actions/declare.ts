import { z } from "zod";
import { range } from "../../../basics/lists.js";
import { type Choice, choiceOf, choose, type Field } from "../../../forms/form.js";
import type { UnitOffer } from "../../../skirmish/actions/unit-action.js";
import { namedSchema, sideOf } from "../../../skirmish/battle.js";
import { defineEvent, type FieldsOf } from "../../../skirmish/events.js";
import { fullName } from "../../../text/piece-names.js";
import { commandCost, momentumOf, spend, whyNotAfford } from "../combat/momentum.js";
import { COMMANDS, type Command } from "../data/figures.js";
import type { GameTable, SeatView, Unit } from "../state.js";
import { type Actor, actorOf } from "../unit.js";
import { defineUnitAction } from "./acting.js";
import { DECLARATION_RULES, DECLARATIONS, type Declaration, type DeclarationRule } from "./declarations.js";

function isCommand(what: Declaration): what is Command {
  return COMMANDS.some((command) => command === what);
}

/** The Momentum that a declaration costs, unless it is bought a point at a time. */
function fixedCost(view: SeatView, what: Declaration): number {
  return isCommand(what) ? commandCost(view, view.own.seat, what) : 0;
}

function amountField(view: SeatView, actor: Actor, scale: NonNullable<DeclarationRule["scale"]>): Field<Choice> {
  const amounts = range(1, scale.most(actor)).map((amount) => ({
    value: String(amount),
    label: scale.effect(amount),
    note: `${amount} Momentum`,
  }));
  return choiceOf("Spend how much Momentum?", amounts, {
    kind: "number",
    whyNot: ({ value }) => whyNotAfford(momentumOf(view, actor), Number(value)),
  });
}

const DECLARATION_FIELDS = { what: z.enum(DECLARATIONS), momentum: z.int() };

const declared = defineEvent("declared", {
  fields: { unit: namedSchema, ...DECLARATION_FIELDS },
  tell({ unit, what, momentum }) {
    const price = momentum > 0 ? `, for ${momentum} Momentum` : "";
    return `${fullName(unit)} ${DECLARATION_RULES[what].tell(momentum)}${price}.`;
  },
});

/** MST-CMD-1, MST-CMD-4. */
function declare(table: GameTable, unit: Unit, { what, momentum }: FieldsOf<typeof DECLARATION_FIELDS>): void {
  const side = sideOf(table.state, unit.seat);
  spend(side, momentum);
  if (isCommand(what) && !side.commandsUsed.includes(what)) side.commandsUsed.push(what);
  table.announce(declared({ unit, what, momentum }));
  DECLARATION_RULES[what].takeEffect(unit, actorOf(table.state, unit).turn, momentum);
}

function offerOf(what: Declaration): UnitOffer<SeatView, Actor, typeof DECLARATION_FIELDS, unknown> {
  const { id, summary, urgent, whyNot, scale } = DECLARATION_RULES[what];
  return {
    id,
    label: what,
    verb: "use",
    summary(view) {
      if (!isCommand(what)) return summary;
      const cost = fixedCost(view, what);
      return `${cost === 0 ? "No Momentum this once" : `${cost} Momentum`}: ${summary}`;
    },
    urgent,
    prompt: `${what} for which unit?`,
    none: `No unit can use ${what} now. Name one to see why.`,
    whyNot: (view, actor) =>
      whyNot(actor, view) ?? whyNotAfford(momentumOf(view, actor), scale ? 1 : fixedCost(view, what)),
    *fill(view, actor) {
      if (!scale) return { what, momentum: fixedCost(view, what) };
      return { what, momentum: Number((yield* choose(amountField(view, actor, scale))).value) };
    },
  };
}

const [FIRST_DECLARATION, ...OTHER_DECLARATIONS] = DECLARATIONS;

const declaration = defineUnitAction("declare", {
  ...offerOf(FIRST_DECLARATION),
  fields: DECLARATION_FIELDS,
  perform: declare,
  events: [declared],
});

/** Each declaration is a form of its own, taken before the attack, so that a plain attack stays short. */
export const declarations = [declaration, ...OTHER_DECLARATIONS.map((what) => declaration.variant(offerOf(what)))];
