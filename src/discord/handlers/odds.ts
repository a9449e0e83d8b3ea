import { theOneNamed } from "../../engine/names.js";
import { Refusal } from "../../engine/refusal.js";
import type { AttackKind, BoardAttack } from "../../engine/ruleset.js";
import { unknownName } from "../../engine/unclear-name.js";
import type { Sitting } from "../../games/sitting.js";
import type { Call } from "../interaction/call.js";
import { pieceChoices, type Subject, subjectOf } from "../interaction/subject.js";
import type { Reply } from "../messages/post.js";
import { oddsBlocks } from "../screens/odds.js";
import { attackControl, attackRepeated, quickOdds } from "./quick-rolls.js";
import { type AttackOptions, type Combatants, combatantsIn } from "./typed/combatants.js";
import { askingIfUnclear, type Offer } from "./typed/meanings.js";

function tagOn(sitting: Sitting, role: "attacker" | "target", text: string | undefined): string {
  if (text === undefined) {
    const tags = pieceChoices(sitting, role === "attacker").map(({ value }) => value);
    throw unknownName("", "Name both an attacker and a target.", `The ${role} could be`, tags);
  }
  return theOneNamed(text, sitting.ruleset.rules.pieces(sitting.view), ({ tag }) => [tag], "on the board or the roster")
    .tag;
}

function boardAttack(
  kind: AttackKind,
  { sitting, attacker, target, details }: Combatants & { type: "board" },
): BoardAttack {
  if (details.modifiers.length > 0)
    throw new Refusal("On the board I work out the modifiers myself. Leave the with option out.");
  const { weapon, part } = details;
  return {
    kind,
    weapon,
    part,
    attacker: tagOn(sitting, "attacker", attacker),
    target: tagOn(sitting, "target", target),
  };
}

/** Refuses whatever /odds would. */
export function planOdds(subject: Subject, kind: AttackKind, options: AttackOptions): Offer[] {
  const { ruleset } = subject;
  const combatants = combatantsIn(subject, kind, options);
  if (combatants.type === "quick roll") {
    ruleset.attacks.check(combatants.attack);
    return [{ control: attackControl("odds", ruleset, combatants.attack) }];
  }
  const attack = boardAttack(kind, combatants);
  ruleset.attacks.boardOdds(combatants.sitting.view, attack);
  return [{ control: attackControl("odds", ruleset, { ...attack, modifiers: [] }) }];
}

async function oddsReply(call: Call, subject: Subject, kind: AttackKind, options: AttackOptions): Promise<Reply> {
  const { ruleset } = subject;
  const combatants = combatantsIn(subject, kind, options);
  if (combatants.type === "board") {
    const chances = ruleset.attacks.boardOdds(combatants.sitting.view, boardAttack(kind, combatants));
    return { as: "private", blocks: oddsBlocks(chances) };
  }
  const chances = await quickOdds({ system: ruleset.id, attack: combatants.attack }, call.person.discordId);
  // What a player is weighing up is their own business.
  return { as: combatants.isPlayer ? "private" : "public", blocks: oddsBlocks(chances) };
}

export async function showOdds(call: Call, kind: AttackKind, options: AttackOptions): Promise<Reply> {
  const subject = await subjectOf(call, options.system);
  const planner = (meant: AttackOptions): Offer[] => planOdds(subject, kind, meant);
  return askingIfUnclear(
    call,
    options,
    () => oddsReply(call, subject, kind, options),
    () => planner,
  );
}

export function pressOnOdds(call: Call, values: readonly unknown[]): Promise<Reply> {
  const [ruleset, { kind, modifiers, ...options }] = attackRepeated(values);
  return showOdds(call, kind, { ...options, with: modifiers.join(", "), system: ruleset.id });
}
