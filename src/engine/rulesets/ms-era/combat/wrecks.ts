import { z } from "zod";
import { range } from "../../../basics/lists.js";
import { ENEMY } from "../../../basics/seat.js";
import { distance, formatSquare, isTouching, squareSchema } from "../../../board/square.js";
import { namedSchema } from "../../../skirmish/battle.js";
import { defineEvent } from "../../../skirmish/events.js";
import { askAbout } from "../../../skirmish/questions.js";
import { note } from "../../../text/lines.js";
import { DROP_ARSENAL } from "../data/orders.js";
import { movesLeft, routesOf } from "../movement/routes.js";
import { nearestFreeSquare } from "../movement/terrain.js";
import type { GameTable, State, Unit } from "../state.js";
import { copiesOn, enemiesOf, enlist, friendsOf, whyNotCarry } from "../unit.js";

/** What a destroyed unit can leave behind: an Arsenal, or its core unit. */

/** Whether the wreck's side should get to its Arsenal first: in this very turn, or else by being nearer. */
function isFriendFirst(state: State, wreck: Unit): boolean {
  const canPickUpNow = (unit: Unit): boolean =>
    (unit.actionsLeft > 0 && isTouching(unit.at, wreck.at)) ||
    (unit.actionsLeft > 1 &&
      routesOf(state, unit, Math.min(1, movesLeft(state, unit))).some(({ to }) => isTouching(to, wreck.at)));
  const nearest = (units: readonly Unit[]): number =>
    Math.min(...units.map((unit) => (canPickUpNow(unit) ? 0 : distance(unit.at, wreck.at))));
  const friends = friendsOf(state, wreck).filter((unit) => !whyNotCarry(unit, "Arsenal"));
  // An enemy's own Arsenals may go with this very kill (ME-EQ-9), and the co-op enemy picks nothing up (ME-COOP-10).
  const enemies = enemiesOf(state, wreck.seat).filter(
    (unit) => unit.seat !== ENEMY && !whyNotCarry({ ...unit, cards: [] }, "Arsenal"),
  );
  return nearest(friends) < nearest(enemies);
}

export const arsenalDropped = defineEvent("arsenal dropped", {
  fields: { unit: namedSchema, at: squareSchema },
  tell: ({ unit, at }) => [note(`${unit.tag}'s Arsenal lies at ${formatSquare(at)}.`)],
});

/** ME-EQ-5, ME-ASYNC-7. */
export function offerToDropArsenal(table: GameTable, wreck: Unit): void {
  const isDropped = askAbout(table, wreck, {
    topic: DROP_ARSENAL,
    prompt: `Leave ${wreck.tag}'s Arsenal on the ground? Either side could pick it up.`,
    choices: [
      { value: "drop", label: "Leave it", note: "+1 die to shoot for whoever gets it", answer: true },
      { value: "lose", label: "Lose it", note: "nobody gets it", answer: false },
    ],
    byOrder: (setting) => setting === "always" || (setting === "safe" && isFriendFirst(table.state, wreck)),
  });
  if (!isDropped) return;
  table.state.droppedArsenals.push(...range(1, copiesOn(wreck, "Arsenal")).map(() => wreck.at));
  table.announce(arsenalDropped({ unit: wreck, at: wreck.at }));
}

export const coreLaunched = defineEvent("core launched", {
  fields: { unit: namedSchema, at: squareSchema, keepsAce: z.boolean() },
  tell: ({ unit, at, keepsAce }) =>
    `A core unit, ${unit.tag}, escapes to ${formatSquare(at)}${keepsAce ? " with the Ace" : ""}.`,
  means: ({ unit, at }) => ({ type: "moved", unit, to: at }),
});

/** ME-CUST-5, ME-CUST-14, ME-ASYNC-8. */
export function launchCore(table: GameTable, parent: Unit): void {
  const { state } = table;
  const { coreUnit } = state.scenario;
  // A core unit is no mobile suit, and would be trapped in the woods or building where its parent stood (ME-GRID-4).
  const core = enlist(state, coreUnit, parent.seat, nearestFreeSquare(state, coreUnit, parent.at));
  const keepsAce = parent.cards.includes("Ace");
  core.actionsLeft = parent.actionsLeft;
  if (keepsAce) core.cards.push("Ace");
  state.units.push(core);
  table.announce(coreLaunched({ unit: core, at: core.at, keepsAce }));
}
