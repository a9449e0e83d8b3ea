import { z } from "zod";
import { remove } from "../../../basics/lists.js";
import { ENEMY, type Seat, seatSchema, sideName } from "../../../basics/seat.js";
import type { Destroyed, StandardEvent } from "../../../core/standard-events.js";
import { type BattleEvent, namedSchema, sideOf } from "../../../skirmish/battle.js";
import { removeLostUnit } from "../../../skirmish/effects.js";
import { defineEvent } from "../../../skirmish/events.js";
import { addScore } from "../../../skirmish/score.js";
import { defineUnitEvent } from "../../../skirmish/unit-events.js";
import { note, text } from "../../../text/lines.js";
import { fullName, type Named } from "../../../text/piece-names.js";
import { count, listOf } from "../../../text/words.js";
import { hitsLeftSentence } from "../attack/wording.js";
import { ARMORED_SHIELD } from "../data/cards.js";
import { has } from "../data/design.js";
import { missionOf } from "../missions/all.js";
import type { HitSource } from "../missions/mission.js";
import { spillPassengers } from "../movement/travel.js";
import type { GameTable, State, Unit } from "../state.js";
import { areFriends } from "../teams.js";
import { hitsLeft } from "../unit.js";
import { offerSacrifice } from "./sacrifice.js";
import { arsenalDropped, coreLaunched, launchCore, offerToDropArsenal } from "./wrecks.js";

const shieldLost = defineUnitEvent("shield lost", (unit) => `${unit.tag} loses a Shield in place of 1 hit.`);

const sacrificed = defineEvent("sacrificed", {
  fields: { unit: namedSchema, saves: namedSchema, cancels: z.int() },
  tell: ({ unit, saves, cancels }) =>
    `${fullName(unit)} sacrifices itself for ${saves.tag}, cancelling ${count(cancels, "hit")}.`,
});

/** ME-DMG-3. Returns whether any unit was destroyed, the victim or a friend in its place. */
export function applyHits(table: GameTable, victim: Unit, hits: number, source: HitSource): boolean {
  let left = hits;
  while (left > 0 && (remove(victim.cards, "Shield") || remove(victim.cards, ARMORED_SHIELD))) {
    table.announce(shieldLost({ unit: victim }));
    left--;
  }

  const fallen = offerSacrifice(table, victim, left, scorerOf(table.state, victim, source));
  for (const friend of fallen) {
    const cancels = Math.min(left, hitsLeft(friend));
    table.announce(sacrificed({ unit: friend, saves: victim, cancels }));
    left -= cancels;
  }

  const landed = Math.min(left, hitsLeft(victim));
  if (landed === hitsLeft(victim)) fallen.push(victim);
  else if (landed > 0) wound(table, victim, landed);
  if (victim.prize && landed > 0) missionOf(table.state).onPrizeHit?.(table, victim, landed, source);
  for (const unit of fallen) destroy(table, unit, source);
  return fallen.length > 0;
}

const damaged = defineEvent("damaged", {
  fields: {
    unit: namedSchema,
    hits: z.int(),
    hitsLeft: z.int(),
    defence: z.int(),
    losesFunnels: z.boolean(),
    clearsRevenge: z.boolean(),
  },
  tell({ unit, hitsLeft, defence, losesFunnels, clearsRevenge }) {
    const losses = [...(losesFunnels ? ["its Funnels"] : []), ...(clearsRevenge ? ["its Revenge markers"] : [])];
    return [
      text(hitsLeftSentence(unit, hitsLeft, defence)),
      ...(losses.length > 0 ? [note(`It loses ${listOf(losses)}.`)] : []),
    ];
  },
  means: ({ unit, hits }) => ({ type: "damaged", target: unit, amount: hits }),
});

/** ME-CARD-6, ME-REV-3. */
function wound(table: GameTable, unit: Unit, hits: number): void {
  unit.damage += hits;
  if (unit.seat !== ENEMY) sideOf(table.state, unit.seat).damageTaken += hits;
  table.announce(
    damaged({
      unit,
      hits,
      hitsLeft: hitsLeft(unit),
      defence: unit.defence,
      losesFunnels: remove(unit.cards, "Funnels"),
      clearsRevenge: unit.revengeMarkers > 0,
    }),
  );
  unit.revengeMarkers = 0;
}

/** A friend that is sacrificed loses every hit that it has left, but the attack dealt only those that it cancelled. */
function lossOf(unit: Named, hits: number, how: Destroyed["how"], before: readonly BattleEvent[]): StandardEvent[] {
  const sacrifice = before.filter(sacrificed.is).findLast((each) => each.unit.tag === unit.tag);
  return [
    { type: "damaged", target: unit, amount: sacrifice?.cancels ?? hits },
    { type: "destroyed", target: unit, how },
  ];
}

/** It has no words, as the mission tells of it with what it pays. */
const captured = defineEvent("captured", {
  fields: { unit: namedSchema, hits: z.int() },
  tell: () => [],
  means: ({ unit, hits }, before) => lossOf(unit, hits, "captured", before),
});

function destroy(table: GameTable, unit: Unit, source: HitSource): void {
  const { state } = table;
  removeLostUnit(state, unit);
  if (unit.seat !== ENEMY) {
    const side = sideOf(state, unit.seat);
    side.dearestLoss = Math.max(side.dearestLoss, unit.cost);
    side.damageTaken += hitsLeft(unit);
  }
  const mission = unit.prize && missionOf(state);
  if (mission?.isCapture?.(source)) table.announce(captured({ unit, hits: hitsLeft(unit) }));
  else leaveWreck(table, unit, source);
  mission?.onPrizeLost?.(table, unit, source);
  spillPassengers(table, unit);
}

/** Returns the seat that is paid for a kill on the victim's side, if any is (ME-CRED-2). */
function scorerOf(state: State, victim: Unit, { seat }: HitSource): Seat | undefined {
  return seat === undefined || seat === ENEMY || areFriends(state, seat, victim.seat) ? undefined : seat;
}

const destroyed = defineEvent("destroyed", {
  fields: {
    unit: namedSchema,
    /** The hits that it had left. */
    hits: z.int(),
    paid: z.object({ seat: seatSchema, credits: z.number() }).optional(),
    avenged: namedSchema.optional(),
  },
  tell({ unit, paid, avenged }) {
    const payment = paid ? `: ${count(paid.credits, "credit")} to ${sideName(paid.seat)}` : "";
    return [
      text(`💥 ${fullName(unit)} is destroyed${payment}.`),
      ...(avenged ? [note(`${avenged.tag} takes a Revenge marker: +1 die to attacks on it until it is damaged.`)] : []),
    ];
  },
  means: ({ unit, hits }, before) => lossOf(unit, hits, "destroyed", before),
});

/** ME-CRED-1, ME-REV-1. */
function leaveWreck(table: GameTable, unit: Unit, source: HitSource): void {
  const { state } = table;
  const seat = scorerOf(state, unit, source);
  const paid = seat === undefined || unit.prize ? undefined : { seat, credits: unit.cost };
  if (paid) addScore(table, paid.seat, { kind: "kill", amount: paid.credits, reason: fullName(unit) });
  const killer = state.units.find((each) => each === source.unit);
  if (killer) killer.revengeMarkers++;
  table.announce(destroyed({ unit, hits: hitsLeft(unit), paid, avenged: killer }));

  if (unit.cards.includes("Arsenal")) offerToDropArsenal(table, unit);
  if (has(unit, "Core")) launchCore(table, unit);
}

export const DAMAGE_EVENTS = [shieldLost, sacrificed, damaged, captured, destroyed, arsenalDropped, coreLaunched];
