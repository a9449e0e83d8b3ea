import type { Seat } from "../../../basics/seat.js";
import { named } from "../../../skirmish/pieces.js";
import { sideOf } from "../../../skirmish/views.js";
import { highToLow } from "../attack/comparison.js";
import { sufferBlipAttack } from "../combat/attacks.js";
import { type Card, isHandCard } from "../data/cards.js";
import { springFromHiding } from "../enemy/attacking.js";
import type { BattleTable } from "../events.js";
import { missionOf } from "../missions/all.js";
import type { Blip, Unit } from "../state.js";
import { repairDice } from "../unit.js";
import { blipEffect, blipName } from "../view.js";
import { offerAmbush } from "./ambush.js";
import { offerBoobytrap } from "./boobytrap.js";
import { pay, removeBlip, takeHandCard } from "./bookkeeping.js";

/** ME-BLIP-11. */
export const RESOURCES_NEED = 5;

/** ME-MOVE-4, ME-BLIP-8, ME-BLIP-9. If an ambush destroys the flipper, a blip that would have acted on it is just removed. */
export function flip(table: BattleTable, flipper: Unit, blip: Blip): void {
  blip.isFaceUp = true;
  const effect = blipEffect(table.state, blip.kind);
  table.announce({ type: "flipped", unit: named(flipper), blip: blip.number, kind: blip.kind, effect });
  offerAmbush(table, flipper, blip);
  const ambusher = missionOf(table.state).onFlip?.(table, flipper, blip);
  if (ambusher) springFromHiding(table, ambusher, flipper);
  if (!table.state.blips.includes(blip) || (blip.kind !== "Tragedy" && blip.kind !== "Resistance")) return;
  removeBlip(table.state, blip.number);
  if (!table.state.units.includes(flipper)) return;
  if (blip.kind === "Tragedy") flipper.tragedies++;
  else sufferBlipAttack(table, "resistance", flipper, {});
}

/** ME-CUST-7, ME-SEC-3. */
export function scan(table: BattleTable, scanner: Unit, { number, at, kind }: Blip): void {
  sideOf(table.state, scanner.seat).scanned.push(number);
  table.announce({ type: "scanned", unit: named(scanner), blip: number });
  table.tell(scanner.seat, { type: "scan result", blip: number, at, kind, effect: blipEffect(table.state, kind) });
}

function payForBlip(table: BattleTable, seat: Seat, blip: Blip): void {
  pay(table.state, seat, 1, `${blip.kind} at ${blipName(blip)}`);
}

/** ME-BLIP-5. */
export function collectIntel(table: BattleTable, collector: Unit, blip: Blip): void {
  if (offerBoobytrap(table, collector, blip)) return;
  removeBlip(table.state, blip.number);
  payForBlip(table, collector.seat, blip);
  table.announce({ type: "intel collected", unit: named(collector), seat: collector.seat });
}

/** ME-BLIP-4, ME-BLIP-10. */
export function openCache(table: BattleTable, collector: Unit, blip: Blip, reward: Card | "repair"): void {
  if (offerBoobytrap(table, collector, blip)) return;
  removeBlip(table.state, blip.number);
  table.announce({ type: "cache opened", unit: named(collector), reward: isHandCard(reward) ? "hand card" : reward });
  if (reward === "repair") collector.damage--;
  else if (isHandCard(reward)) takeHandCard(table, collector.seat, reward);
  else collector.cards.push(reward);
}

/** ME-BLIP-6. */
export function workResources(table: BattleTable, worker: Unit, blip: Blip): void {
  if (offerBoobytrap(table, worker, blip)) return;
  const dice = highToLow(table.roll(`resources ${worker.tag}`, repairDice(worker)));
  const isPaid = dice.some((face) => face >= RESOURCES_NEED);
  table.announce({
    type: "resources worked",
    unit: named(worker),
    seat: worker.seat,
    dice,
    needs: RESOURCES_NEED,
    isPaid,
  });
  if (!isPaid) return;
  table.state.turn.hasWorkedResources = true;
  payForBlip(table, worker.seat, blip);
}
