import { z } from "zod";
import { newDiceSecret } from "../engine/dice.js";
import { runRules } from "../engine/journalled-table.js";
import type { Line } from "../engine/report.js";
import type { QuickAttack, Ruleset } from "../engine/ruleset.js";
import { rulesetNamed } from "../engine/rulesets/registry.js";
import { saveRoll } from "../games/saved-rolls.js";
import type { Call } from "./call.js";
import { button, buttonRows } from "./components.js";
import { type Control, formatControl, MAX_ID_LENGTH } from "./controls.js";
import { markdown, mention } from "./markdown.js";
import type { Reply } from "./post.js";

/** A list, not an object, so that nearly every roll fits in its own button. */
const rollSchema = z.tuple(
  [z.string(), z.enum(["attack", "melee"]), z.string(), z.string(), z.number().nullable(), z.boolean().nullable()],
  z.string(),
);

async function againControl(call: Call, ruleset: Ruleset, attack: QuickAttack): Promise<Control> {
  const { kind, attacker, target = "", range = null, cover = null, modifiers } = attack;
  const json = JSON.stringify([ruleset.id, kind, attacker, target, range, cover, ...modifiers] satisfies z.infer<
    typeof rollSchema
  >);
  return formatControl(["again", json]).length <= MAX_ID_LENGTH
    ? ["again", json]
    : ["saved", await saveRoll(call.games, json)];
}

/** Touches no game, and has dice of its own. */
export async function quickRoll(call: Call, ruleset: Ruleset, attack: QuickAttack): Promise<Reply> {
  let lines: readonly Line[] = [];
  runRules(
    { state: { scenario: undefined }, counter: 0 },
    { dice: call.games.dice(newDiceSecret()), orders: [] },
    (table) => {
      lines = ruleset.attacks.quickRoll(table, attack);
    },
  );
  return {
    as: "public",
    blocks: [
      ...markdown(lines),
      `-# Quick roll by ${mention(call.person.discordId)} · ${ruleset.name} · touches no game`,
    ],
    rows: buttonRows([button("Roll again", await againControl(call, ruleset, attack))]),
  };
}

export function rollAgain(call: Call, json: string): Promise<Reply> {
  const [system, kind, attacker, target, range, cover, ...modifiers] = rollSchema.parse(JSON.parse(json));
  return quickRoll(call, rulesetNamed(system), {
    kind,
    attacker,
    target,
    range: range ?? undefined,
    cover: cover ?? undefined,
    modifiers,
  });
}
