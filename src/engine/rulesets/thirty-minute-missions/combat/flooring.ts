import { z } from "zod";
import { range, sum } from "../../../basics/lists.js";
import { rollOne } from "../../../core/table.js";
import { namedSchema } from "../../../skirmish/battle.js";
import { defineEvent } from "../../../skirmish/events.js";
import { diceLine, heading, text } from "../../../text/lines.js";
import { fullName } from "../../../text/piece-names.js";
import { chanceOfFaces, type Die, dieResultSchema, successChance } from "../attack/rerolls.js";
import { rerollsIn, shownFace, shownResult } from "../attack/wording.js";
import { BRAWLER } from "../data/figures.js";
import type { GameTable, Position, Unit } from "../state.js";
import { SHIELD_HP_WORTH } from "./ap-worth.js";
import { rollerFor } from "./reroll-order.js";

/** TMM-X2. */
function floors(brawlerFace: number, against: number): boolean {
  return brawlerFace + BRAWLER.bonus >= against;
}

export const FLOORING_CHANCE =
  sum(range(1, 6).map((against) => chanceOfFaces({ sides: 6 }, (face) => floors(face, against)))) / 6;

/** TMM-X2a. */
export function canBeFloored({ turn }: Position, enemy: Unit): boolean {
  return !turn.barged.includes(enemy.tag);
}

export const barged = defineEvent("barged", {
  fields: { unit: namedSchema, target: namedSchema, roll: dieResultSchema, against: z.int(), isFloored: z.boolean() },
  tell({ unit, target, roll, against, isFloored }) {
    const totals = `${roll.face} + ${BRAWLER.bonus} against ${against}`;
    return [
      heading(`${fullName(unit)} barges through ${fullName(target)}`),
      diceLine(shownResult(unit.tag, roll), shownFace(target.tag, against)),
      text(`${totals}: ${target.tag} ${isFloored ? "is floored" : "stays up"}.`),
      ...rerollsIn(roll),
    ];
  },
});

/** Rolls for an enemy that a Heavy Brawler has moved through, and returns whether it is floored (TMM-X2). */
export function tryToFloor(table: GameTable, unit: Unit, target: Unit): boolean {
  table.state.turn.barged.push(target.tag);
  const against = rollOne(table, `footing ${target.tag}`, 6);
  const die: Die = {
    label: "brawling die",
    sides: 6,
    worth: (face) => Number(floors(face, against)),
    result: (face) => `${target.tag} ${floors(face, against) ? "falls" : "stays up"} with a ${against}`,
  };
  // Standing up costs too little to be worth an AP, but a fall also drops a shield.
  const gain = successChance(die) * SHIELD_HP_WORTH * (target.shield?.hp ?? 0);
  const roll = rollerFor(table, unit, () => gain)(die);
  target.isFloored = floors(roll.face, against);
  table.announce(barged({ unit, target, roll, against, isFloored: target.isFloored }));
  return target.isFloored;
}
