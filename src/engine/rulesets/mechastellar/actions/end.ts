import { z } from "zod";
import { type Facing, facingSchema, isInFront } from "../../../board/facing.js";
import { choose, optionsOf } from "../../../forms/form.js";
import { facingField } from "../../../skirmish/actions/fields.js";
import { enemiesOf, unitTagged } from "../../../skirmish/units.js";
import { listOfTags } from "../../../text/piece-names.js";
import { listOf } from "../../../text/words.js";
import { whyNotFight } from "../attack/charges.js";
import { whyNotInSights } from "../attack/targets.js";
import { commandCost } from "../combat/momentum.js";
import { ACE } from "../data/traits.js";
import type { SeatView, Unit } from "../state.js";
import { endUnitTurn, isActiveUnitGone } from "../turns.js";
import { type Actor, actorOf, isEngaged, safestFacing } from "../unit.js";
import { defineAction, unitField } from "./acting.js";
import { canShoot } from "./shoot.js";

/** Warns of what the unit has declared for an attack that it has not made. */
function unusedDeclarations({ tag, turn }: Actor): string | undefined {
  const unused = Object.entries({
    Aim: turn.aim > 0 && turn.fired.length === 0,
    Focus: turn.focus > 0,
    "Decisive Strike": turn.strike > 0,
    "Gunner's Gambit": turn.hasGambitShot,
    "All-Out Attack": turn.commands.includes("All-Out Attack") && turn.fired.length === 0,
    "Tear Through the Ranks": turn.repeat !== undefined,
  }).flatMap(([name, isUnused]) => (isUnused ? [name] : []));
  return unused.length > 0 ? `${tag}'s ${listOf(unused)} would be lost.` : undefined;
}

/** Warns of the one free use of the Command, if there is a target for the gun that has just killed (MST-CMD-1, MST-CMD-3). */
function freeRepeat(view: SeatView, actor: Actor): string | undefined {
  const gun = actor.guns.find(({ name }) => name === actor.turn.killedWith);
  const isFree = actor.pilot >= ACE && commandCost(view, actor.seat, "Tear Through the Ranks") === 0;
  const hasTarget = gun && enemiesOf(view, actor.seat).some((enemy) => !whyNotInSights(view, actor, enemy, gun));
  return isFree && hasTarget ? `${actor.tag} could shoot again for free, with Tear Through the Ranks.` : undefined;
}

/** The most pressing thing that the unit gives up by ending its turn. */
function forgone(view: SeatView, tag: string): string | undefined {
  if (isActiveUnitGone(view)) return undefined;
  const actor = actorOf(view, unitTagged(view, tag));
  const canFight = isEngaged(view, actor) && !whyNotFight(actor);
  if (canFight || canShoot(view, actor)) return `${tag} can still attack.`;
  return unusedDeclarations(actor) ?? freeRepeat(view, actor);
}

/** A side cannot pass (MST-RND-3), so ending a turn that has not begun uses up a unit's. */
export const end = defineAction("end turn", {
  id: "end",
  label: "End turn",
  verb: "end",
  summary: "The unit faces the enemy, and the next one acts",
  // The unit may no longer be on the board.
  fields: { unit: z.string(), facing: facingSchema.optional() },
  *fill(view) {
    if (view.turn.active) return { unit: view.turn.active };
    const idle = unitField(view, { prompt: "Which unit holds its ground?", none: "No unit is waiting to act." });
    return { unit: (yield* choose({ ...idle, usual: optionsOf(idle)[0] })).tag };
  },
  caution: (view, { unit }) =>
    forgone(view, unit) ?? (view.activation ? undefined : `${unit} has not acted, and would do nothing this round.`),
  perform: (table, { facing }) => endUnitTurn(table, facing),
});

function describeFacing(view: SeatView, { seat, at }: Unit, facing: Facing): string {
  const behind = enemiesOf(view, seat).filter((enemy) => !isInFront({ at, facing }, enemy.at));
  return behind.length === 0 ? "every enemy in front" : `back to ${listOfTags(behind)}`;
}

/** MST-MOV-3. */
export const faceAndEnd = end.variant({
  id: "face",
  label: "Face and end turn",
  verb: "use",
  summary: "Choose the facing yourself",
  *fill(view) {
    const actor = yield* choose(
      unitField(view, { prompt: "Which unit turns?", none: "No unit can turn now. Use /end." }),
    );
    const facings = facingField({
      prompt: `Which way does ${actor.tag} face?`,
      usual: safestFacing(view, actor),
      note: (facing) => describeFacing(view, actor, facing),
    });
    return { unit: actor.tag, facing: yield* choose(facings) };
  },
  caution: (view, { unit }) => forgone(view, unit),
});
