import { z } from "zod";
import type { Damaged } from "../../../core/standard-events.js";
import { type BattleEvent, namedSchema } from "../../../skirmish/battle.js";
import { removeFromBoard, removeLostUnit } from "../../../skirmish/effects.js";
import { defineEvent, type EventDefinition } from "../../../skirmish/events.js";
import { note, text } from "../../../text/lines.js";
import { fullName, type Named, named } from "../../../text/piece-names.js";
import { PARTS, type Part } from "../data/design.js";
import type { GameTable, Unit } from "../state.js";
import { dependantsOf, describeDebuff, fullHp, hpLeft, huskLimit, husksOf, isBroken, ownerOf } from "../unit.js";
import { latestAttacker } from "./declarations.js";
import { choosePart } from "./injured-part.js";

function oneInjury({ unit }: { readonly unit: Named }, before: readonly BattleEvent[]): Damaged {
  return { type: "damaged", by: latestAttacker(before), target: unit, amount: 1 };
}

const injured = defineEvent("injured", {
  // There is a debuff if the injury broke the part.
  fields: { unit: namedSchema, part: z.enum(PARTS), debuff: z.string().optional(), left: z.int(), full: z.int() },
  tell({ unit, part, debuff, left, full }) {
    const injury = debuff ? `has its ${part} broken` : `is injured in the ${part}`;
    return [
      text(`${unit.tag} ${injury}. ${left} of ${full} HP left.`),
      ...(debuff ? [note(`Until that is repaired: ${debuff}.`)] : []),
    ];
  },
  means: oneInjury,
});

/** A unit's last injury is told only as its loss. */
function lossEvent(type: "wrecked" | "destroyed"): EventDefinition<{ readonly unit: Named }> {
  return defineEvent(type, {
    fields: { unit: namedSchema },
    tell: ({ unit }) => `💥 ${fullName(unit)} is ${type}.`,
    means(event, before) {
      const injury = oneInjury(event, before);
      return [injury, { type: "destroyed", by: injury.by, target: event.unit, how: "destroyed" }];
    },
  });
}

const wrecked = lossEvent("wrecked");
const destroyed = lossEvent("destroyed");

const wasShutDown = defineEvent("shut down", {
  fields: { unit: namedSchema },
  tell: ({ unit }) => `${fullName(unit)} loses its link and shuts down.`,
  // Nobody is credited with it, not even whoever wrecked its owner.
  means: ({ unit }) => ({ type: "destroyed", by: undefined, target: unit, how: "shut down" }),
});

export const DAMAGE_EVENTS = [injured, wrecked, destroyed, wasShutDown];

/** One injury, on the part that was named in advance if that is still unbroken (TMM-A3, TMM-A7). */
export function injure(table: GameTable, attacker: Unit, target: Unit, wanted?: Part): void {
  if (!table.state.units.includes(target)) return;
  if (target.kind !== "mecha") {
    destroy(table, target);
    return;
  }
  const part = wanted && !isBroken(target, wanted) ? wanted : choosePart(table, attacker, target);
  target.injuries[part] += 1;
  if (hpLeft(target) === 0) {
    wreck(table, target);
    return;
  }
  const debuff = isBroken(target, part) ? describeDebuff(part, table.state.scenario.measure) : undefined;
  table.announce(injured({ unit: target, part, debuff, left: hpLeft(target), full: fullHp(target) }));
}

export function shutDown(table: GameTable, units: readonly Unit[]): void {
  for (const unit of units) {
    removeFromBoard(table, unit.tag);
    table.announce(wasShutDown({ unit }));
  }
}

/** TMM-A11, TMM-Y1, TMM-Y2. */
function wreck(table: GameTable, mecha: Unit): void {
  const { state } = table;
  removeLostUnit(state, mecha);
  state.wrecks.push({ ...named(mecha), at: mecha.at, weapons: mecha.weapons });
  table.announce(wrecked({ unit: mecha }));
  shutDown(table, dependantsOf(state, mecha));
}

/** TMM-X6, TMM-Y2. */
function destroy(table: GameTable, unit: Unit): void {
  const { state } = table;
  removeLostUnit(state, unit);
  table.announce(destroyed({ unit }));
  const owner = ownerOf(state, unit);
  if (unit.kind !== "roy roy" || !owner) return;
  owner.royRoy = "destroyed";
  shutDown(table, husksOf(state, owner).slice(huskLimit(owner)).reverse());
}
