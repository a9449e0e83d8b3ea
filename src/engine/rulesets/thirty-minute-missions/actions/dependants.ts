import { z } from "zod";
import { best, present, remove } from "../../../basics/lists.js";
import { reasonIf } from "../../../basics/refusal.js";
import { canSee } from "../../../board/blocking.js";
import {
  allSquares,
  distance,
  formatSquare,
  isTouching,
  neighbours,
  type Square,
  squareSchema,
} from "../../../board/square.js";
import type { Field } from "../../../forms/form.js";
import { squareField, targetField } from "../../../skirmish/actions/fields.js";
import { namedSchema } from "../../../skirmish/battle.js";
import { defineEvent } from "../../../skirmish/events.js";
import { enemiesOf, tagged, takeTag } from "../../../skirmish/units.js";
import { diceLine, heading, text } from "../../../text/lines.js";
import { fullName, listOfTags } from "../../../text/piece-names.js";
import { count, dotted, percent } from "../../../text/words.js";
import { type Die, dieResultSchema, successChance } from "../attack/rerolls.js";
import { isInSight, whyNotPay } from "../attack/targets.js";
import { rerollsIn, shownResult } from "../attack/wording.js";
import { HUSK_WORTH } from "../combat/ap-worth.js";
import { rollerFor } from "../combat/reroll-order.js";
import type { Design } from "../data/design.js";
import { HUSKS, ROY_ROY_COST } from "../data/figures.js";
import { everyPart } from "../forces/design.js";
import { shieldAgainst, whyNotStand } from "../movement/terrain.js";
import type { SeatView, State, Unit, Wreck } from "../state.js";
import { endUnitTurn } from "../turns.js";
import { huskLimit, husksOf, newUnit } from "../unit.js";
import { defineUnitAction, needsAbility, spend, whyNotSupport } from "./acting.js";

/** The actions that put a new model on the board. It depends on its owner, and shuts down without it (TMM-Y2). */

function addDependant(
  state: State,
  { tag: owner, seat }: Unit,
  kind: Unit["kind"],
  design: Pick<Design, "name" | "speed" | "weapons">,
  at: Square,
): Unit {
  const tag = takeTag(state.sides, seat, design.name);
  const unit = newUnit({ ...design, hp: everyPart(0) }, { kind, tag, seat, at, owner });
  state.units.push(unit);
  return unit;
}

function royRoyField(view: SeatView, unit: Unit): Field<Square> {
  const { map } = view.scenario;
  const enemies = enemiesOf(view, unit.seat);
  return squareField(map, neighbours(map, unit.at), {
    prompt: `Where does ${unit.tag} put its roy roy?`,
    none: `There is no free square next to ${unit.tag}.`,
    elsewhere: `A roy roy goes on a square next to ${unit.tag}.`,
    whyNot(at) {
      const bearer = shieldAgainst(view, unit, at);
      return bearer ? () => `${formatSquare(at)} is inside ${bearer.tag}'s shield.` : whyNotStand(view, at);
    },
    note(at) {
      const flanked = enemies.filter((enemy) => isTouching(at, enemy.at));
      const spotted = enemies.filter((enemy) => canSee(map, at, enemy.at) && !isInSight(view, unit, enemy.at));
      return dotted(
        flanked.length > 0 && `flanks ${listOfTags(flanked)}`,
        spotted.length > 0 && `spots ${listOfTags(spotted)}`,
      );
    },
  });
}

const royRoyPlaced = defineEvent("roy roy placed", {
  fields: { unit: namedSchema, tag: z.string(), at: squareSchema },
  tell: ({ unit, tag, at }) => `${fullName(unit)} places its roy roy, ${tag}, at ${formatSquare(at)}.`,
});

/** TMM-Y1. */
export const royRoy = defineUnitAction("roy roy", {
  id: "royroy",
  label: "Roy roy",
  verb: "use",
  summary: `${ROY_ROY_COST} SP to place a drone that spots and flanks`,
  prompt: "Whose roy roy?",
  none: "No mecha of yours can place a roy roy now.",
  whyNot: (view, unit) =>
    whyNotSupport(unit) ??
    reasonIf(unit.royRoy !== "carried", () => `${unit.tag} has already placed its roy roy.`) ??
    whyNotPay(view, unit, ROY_ROY_COST, "Placing a roy roy"),
  leadsTo: royRoyField,
  fields: { at: squareSchema },
  fill: (_view, _unit, at) => ({ at }),
  perform(table, unit, { at }) {
    spend(table, unit, ROY_ROY_COST);
    unit.royRoy = "placed";
    const { tag } = addDependant(table.state, unit, "roy roy", { name: "Roy roy", speed: 0, weapons: [] }, at);
    table.announce(royRoyPlaced({ unit, tag, at }));
  },
  events: [royRoyPlaced],
});

const SALVAGE_DIE: Die = {
  label: "salvage die",
  sides: 6,
  worth: (face) => Number(face >= HUSKS.raisedOn),
  result: (face) => (face >= HUSKS.raisedOn ? "a husk" : "no husk"),
};

function wreckField(view: SeatView, unit: Unit): Field<Wreck> {
  return targetField(view.wrecks, unit, {
    hasEveryUnit: false,
    prompt: "Raise which wreck?",
    none: `${unit.tag} is not next to a wreck.`,
    whyNot: ({ tag, at }) =>
      reasonIf(!isTouching(unit.at, at), () => `Move ${unit.tag} next to the wreck of ${tag}, at ${formatSquare(at)}.`),
    describe: (wreck) => ({
      label: fullName(wreck),
      note: dotted(`${percent(successChance(SALVAGE_DIE))} to raise it`, ...wreck.weapons.map(({ name }) => name)),
    }),
  });
}

/** The husk takes the nearest free square, as somebody may be standing on the wreck (TMM-GRID-6). */
function turnIntoHusk(state: State, mechanic: Unit, wreck: Wreck): Unit {
  const free = allSquares(state.scenario.map).filter((at) => !whyNotStand(state, at));
  const at = present(
    best(free, (each) => -distance(each, wreck.at)),
    "a free square",
  );
  const husk = addDependant(state, mechanic, "husk", { name: "Husk", speed: HUSKS.speed, weapons: wreck.weapons }, at);
  remove(state.wrecks, wreck);
  state.turn.finished.push(husk.tag);
  return husk;
}

const salvaged = defineEvent("salvaged", {
  fields: {
    unit: namedSchema,
    wreck: namedSchema,
    roll: dieResultSchema,
    husk: z.object({ tag: z.string(), at: squareSchema }).optional(),
  },
  tell({ unit, wreck, roll, husk }) {
    const result = husk
      ? `It rises as the husk ${husk.tag}, at ${formatSquare(husk.at)}.`
      : `It needed ${HUSKS.raisedOn}+, so the wreck stays down.`;
    return [
      heading(`${fullName(unit)} works on the wreck of ${fullName(wreck)}`),
      diceLine(shownResult("Salvage", roll)),
      text(result),
      ...rerollsIn(roll),
    ];
  },
});

/** TMM-X6, TMM-X6a, TMM-Y2. */
export const raiseHusk = defineUnitAction("raise husk", {
  id: "husk",
  label: "Raise husk",
  verb: "use",
  summary: "All its SP, and its turn ends, for a chance to raise a neighbouring wreck",
  prompt: "Which Battle Mechanic?",
  none: "No Battle Mechanic of yours can work on a wreck now.",
  ...needsAbility("Battle Mechanic", (view, unit) =>
    husksOf(view, unit).length < huskLimit(unit)
      ? whyNotPay(view, unit, 1, "Raising a husk")
      : () => `${unit.tag} is at its limit of ${count(huskLimit(unit), "husk")}.`,
  ),
  leadsTo: wreckField,
  fields: { wreck: z.string() },
  fill: (_view, _unit, wreck) => ({ wreck: wreck.tag }),
  perform(table, unit, action) {
    const wreck = tagged(table.state.wrecks, action.wreck);
    spend(table, unit, unit.sp);
    endUnitTurn(table, unit);
    const roll = rollerFor(table, unit, () => successChance(SALVAGE_DIE) * HUSK_WORTH)(SALVAGE_DIE);
    const husk = roll.face >= HUSKS.raisedOn ? turnIntoHusk(table.state, unit, wreck) : undefined;
    table.announce(salvaged({ unit, wreck, roll, husk }));
  },
  events: [salvaged],
});
