import { z } from "zod";
import type { QuickAttack } from "../../engine/core/attacks.js";
import { type Dice, newDiceSecret } from "../../engine/core/dice.js";
import type { Ruleset } from "../../engine/core/ruleset.js";
import { type RollReport, rollPlainDice, UnclearRoll } from "../../engine/plain-dice/index.js";
import { rulesetNamed } from "../../engine/rulesets/registry.js";
import { allNamed } from "../../engine/text/names.js";
import { namedExactly } from "../../engine/text/own-names.js";
import { hangarOf } from "../../games/storage/tables/hangar-models.js";
import { plainText } from "../../games/story/lines.js";
import { workerTask, workerTaskIf } from "../../workers/pool.js";
import type { InteractionContext } from "../interaction/context.js";
import { type Button, button, buttonRows } from "../messages/components.js";
import type { Control } from "../messages/controls.js";
import { bold, codeBlock, escapeMarkdown, markdown, mention, subtext } from "../messages/markdown.js";
import { keptTogether, type Reply } from "../messages/post.js";
import { heldLineParts, speechBlock } from "../messages/spoken-lines.js";
import { fittingControl } from "./long-controls.js";
import { isSlow, oddsOfAttack, rollOutsideGame, rollQuickAttack } from "./quick-attack-tasks.js";
import { isFigure } from "./typed/combatants.js";

const ATTACK_TASKS = { module: new URL("./quick-attack-tasks.js", import.meta.url), length: "short" } as const;
const rollInWorker = workerTask<typeof rollQuickAttack>({ ...ATTACK_TASKS, name: "rollQuickAttack" });

export const quickOdds = workerTaskIf(isSlow, oddsOfAttack, ATTACK_TASKS);

const optional = z.string().transform((text) => text || undefined);

/** The values of an `again` or `odds` control, in order. A blank stands for an option that was left out. */
const attackSchema = z.tuple(
  [z.string(), z.enum(["attack", "melee"]), z.string(), optional, optional, optional, optional, optional],
  z.string(),
);

const DICE_EXAMPLES = [
  ["3d6+1 initiative", "dice, numbers and a comment"],
  ["4d6kh3", "keep the highest 3 (also kl, dh, dl)"],
  ["d20+5 adv", "advantage (or dis)"],
  ["3d6!", "each 6 adds a die"],
  ["2d6ro1", "reroll 1s once (rr1 goes on)"],
  ["5d6 t4", "count dice of 4 or more"],
  ["2d6+1 vs 8", "compare the total with 8"],
  ["(1d6+2)*3", "brackets, times and divide"],
  ["1d8 [laser] + 2d6 [heat]", "labels"],
  ["6x 4d6dl1", "roll 6 times"],
  ["d20+4 to hit; d8 damage", "several rolls"],
  ["d%; 4dF", "percentile and Fate dice"],
] as const;

/** A quick roll touches no game, and has dice of its own. */
function newDice({ app }: InteractionContext): Dice {
  return app.dice(newDiceSecret());
}

/** `again` is the control that repeats the roll, and `blocks` are markdown. With no `speaker`, the person says any line. */
async function publicRoll(
  context: InteractionContext,
  what: string,
  again: Control,
  blocks: readonly string[],
  speaker?: string,
): Promise<Reply> {
  const { person, say } = context;
  const voice = speaker === undefined ? mention(person.discordId) : bold(plainText(speaker));
  const said = say === undefined ? [] : [speechBlock(voice, say)];
  return {
    as: "public",
    blocks: [...said, ...blocks, `-# ${what} by ${mention(person.discordId)}`],
    rows: buttonRows([button("Roll again", await fittingControl(context, again))]),
  };
}

function blocksOf({ title, reading, rows, key, working, results, uncounted }: RollReport): readonly string[] {
  const notes = [key, working].filter((note) => note !== undefined);
  return keptTogether([
    bold(title),
    subtext(reading),
    codeBlock(rows),
    ...notes.map(subtext),
    ...results.map(bold),
    ...(uncounted ? [`⚠️ ${escapeMarkdown(uncounted)}`] : []),
  ]);
}

/** Asks what an ambiguous roll means, without rolling. Each button rolls one meaning, in public. */
async function askWhichReading(context: InteractionContext, { problem, readings }: UnclearRoll): Promise<Reply> {
  const buttons: Button[] = [];
  for (const reading of readings)
    buttons.push(button(reading.meaning, await fittingControl(context, ["roll", reading.typed])));
  return {
    as: "private",
    blocks: [
      `${escapeMarkdown(problem)} Nothing was rolled. You can write it like this:`,
      ...readings.map(({ meaning, typed }) => `- ${escapeMarkdown(meaning)}: ${bold(typed)}`),
    ],
    rows: [...heldLineParts(context.say), ...buttonRows(buttons)],
  };
}

export async function plainRoll(context: InteractionContext, dice: string): Promise<Reply> {
  if (/^(?:help|\?)$/i.test(dice.trim())) {
    const examples = DICE_EXAMPLES.map(([typed, meaning]) => `\`${typed}\` ${meaning}`);
    return { as: "private", blocks: [bold("What you can roll"), ...examples] };
  }
  try {
    const reports = rollOutsideGame(newDice(context), (table) => rollPlainDice(table, dice));
    const blocks = reports.flatMap((report, index) => [...(index > 0 ? [""] : []), ...blocksOf(report)]);
    return await publicRoll(context, "Rolled", ["roll", dice], blocks);
  } catch (error) {
    if (error instanceof UnclearRoll && error.readings.length > 0) return askWhichReading(context, error);
    throw error;
  }
}

/** Builds the control that rolls an attack, or gives its odds. */
export function attackControl(does: "again" | "odds", ruleset: Ruleset, attack: QuickAttack): Control {
  const { kind, attacker, target, weapon, part, range, cover, modifiers, drafts } = attack;
  const details = [target, weapon, part, range, cover].map((detail) => String(detail ?? ""));
  const values = [kind, attacker, ...details, ...modifiers];
  // Anybody can roll again, so that button holds the models' figures. Odds are asked afresh by the models' owner.
  if (does === "odds" || !drafts) return [does, ruleset.id, ...values];
  return ["model roll", drafts.attacker ?? "", drafts.target ?? "", ruleset.id, ...values];
}

/** Returns the attacker's name, in the roster's spelling if it is there. A bare figure has none. */
function attackerName({ attacks }: Ruleset, { attacker }: QuickAttack): string | undefined {
  if (isFigure(attacker)) return undefined;
  return allNamed(attacker, attacks.roster, ({ value }) => [value])[0]?.value ?? attacker;
}

/** `speaker` is who says the context's line, if there is one. */
export async function quickRoll(
  context: InteractionContext,
  ruleset: Ruleset,
  attack: QuickAttack,
  speaker = attackerName(ruleset, attack),
): Promise<Reply> {
  const again = attackControl("again", ruleset, attack);
  const asked = { system: ruleset.id, attack };
  const lines = isSlow(asked)
    ? await rollInWorker(asked, context.person.discordId)
    : rollQuickAttack(asked, newDice(context));
  return publicRoll(context, `Quick roll in ${ruleset.name}`, again, markdown(lines), speaker);
}

export function parseAttackControl(values: readonly unknown[]): [Ruleset, QuickAttack] {
  const [system, kind, attacker, target, weapon, part, range, cover, ...modifiers] = attackSchema.parse(values);
  const measures = {
    range: range === undefined ? undefined : Number(range),
    cover: cover === undefined ? undefined : cover === "true",
  };
  return [rulesetNamed(system), { kind, attacker, target, weapon, part, ...measures, modifiers }];
}

/** A press brings a line only from a private did-you-mean message, so an attacking model is then the presser's own. */
export async function rollAgain(
  context: InteractionContext,
  values: readonly unknown[],
  drafts?: QuickAttack["drafts"],
): Promise<Reply> {
  const [ruleset, attack] = parseAttackControl(values);
  const hangar = context.say !== undefined && drafts?.attacker ? await hangarOf(context.app.db, context.person) : [];
  return quickRoll(context, ruleset, { ...attack, drafts }, namedExactly(attack.attacker, hangar)?.pilot);
}
