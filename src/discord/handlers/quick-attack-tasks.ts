import type { Odds, QuickAttack } from "../../engine/core/attacks.js";
import { type Dice, newDiceSecret, secretDice } from "../../engine/core/dice.js";
import { runRules } from "../../engine/core/journalled-table.js";
import type { Table } from "../../engine/core/table.js";
import { rulesetNamed } from "../../engine/rulesets/registry.js";
import type { Line } from "../../engine/text/lines.js";

/** Quick attacks as tasks with plain data in and out, so that a worker thread can run them. */

export interface AttackInSystem {
  readonly system: string;
  readonly attack: QuickAttack;
}

export function rollOutsideGame<Item>(dice: Dice, roll: (table: Table<unknown, never>) => readonly Item[]): Item[] {
  const items: Item[] = [];
  runRules({ state: { scenario: {} }, counter: 0 }, { dice, orders: [] }, (table) => items.push(...roll(table)));
  return items;
}

export function isSlow({ system, attack }: AttackInSystem): boolean {
  return rulesetNamed(system).attacks.isSlow?.(attack) ?? false;
}

export function rollQuickAttack({ system, attack }: AttackInSystem, dice = secretDice(newDiceSecret())): Line[] {
  return rollOutsideGame(dice, (table) => rulesetNamed(system).attacks.quickRoll(table, attack));
}

export function oddsOfAttack({ system, attack }: AttackInSystem): Odds {
  return rulesetNamed(system).attacks.quickOdds(attack);
}
