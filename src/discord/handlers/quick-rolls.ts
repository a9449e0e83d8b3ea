import { z } from "zod";
import { newDiceSecret } from "../../engine/dice.js";
import { runRules } from "../../engine/journalled-table.js";
import { rollPlainDice } from "../../engine/plain-dice.js";
import type { Line } from "../../engine/report.js";
import type { QuickAttack, Ruleset } from "../../engine/ruleset.js";
import { rulesetNamed } from "../../engine/rulesets/registry.js";
import type { Table } from "../../engine/table.js";
import { saveRoll } from "../../games/saved/rolls.js";
import type { Call } from "../interaction/call.js";
import { button, buttonRows } from "../messages/components.js";
import { type Control, formatControl, MAX_ID_LENGTH } from "../messages/controls.js";
import { markdown, mention } from "../messages/markdown.js";
import type { Reply } from "../messages/post.js";

const optional = z.string().transform((text) => text || undefined);

/** The values of an `again` control, in order. A blank stands for an option that was left out. */
const attackSchema = z.tuple(
  [z.string(), z.enum(["attack", "melee"]), z.string(), optional, optional, optional, optional, optional],
  z.string(),
);

/** Touches no game, and has dice of its own. `again` is the control that repeats it. */
async function rollInPublic(
  call: Call,
  what: string,
  again: Control,
  roll: (table: Table<unknown, never>) => readonly Line[],
): Promise<Reply> {
  const lines: Line[] = [];
  const surroundings = { dice: call.games.dice(newDiceSecret()), orders: [] };
  runRules({ state: { scenario: undefined }, counter: 0 }, surroundings, (table) => lines.push(...roll(table)));
  const id = formatControl(again);
  const control: Control = id.length <= MAX_ID_LENGTH ? again : ["saved", await saveRoll(call.games, id)];
  return {
    as: "public",
    blocks: [...markdown(lines), `-# ${what} by ${mention(call.person.discordId)}`],
    rows: buttonRows([button("Roll again", control)]),
  };
}

export function plainRoll(call: Call, dice: string): Promise<Reply> {
  return rollInPublic(call, "Rolled", ["roll", dice], (table) => rollPlainDice(table, dice));
}

export function quickRoll(call: Call, ruleset: Ruleset, attack: QuickAttack): Promise<Reply> {
  const { kind, attacker, target, weapon, part, range, cover, modifiers } = attack;
  const details = [target, weapon, part, range, cover].map((detail) => String(detail ?? ""));
  const again: Control = ["again", ruleset.id, kind, attacker, ...details, ...modifiers];
  return rollInPublic(call, `Quick roll in ${ruleset.name}`, again, (table) =>
    ruleset.attacks.quickRoll(table, attack),
  );
}

export function attackRepeated(values: readonly unknown[]): [Ruleset, QuickAttack] {
  const [system, kind, attacker, target, weapon, part, range, cover, ...modifiers] = attackSchema.parse(values);
  const measures = {
    range: range === undefined ? undefined : Number(range),
    cover: cover === undefined ? undefined : cover === "true",
  };
  return [rulesetNamed(system), { kind, attacker, target, weapon, part, ...measures, modifiers }];
}

export function rollAgain(call: Call, values: readonly unknown[]): Promise<Reply> {
  return quickRoll(call, ...attackRepeated(values));
}
