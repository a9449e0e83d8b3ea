import { present } from "../basics/lists.js";
import { ASK_ME } from "../core/standing-orders.js";
import type { Question } from "../core/table.js";
import type { Choice } from "../forms/form.js";
import type { BattleTable, BattleUnit } from "./battle.js";

/** A choice, with what it stands for in the rules. */
export interface AnswerChoice<Answer> extends Choice {
  readonly answer: Answer;
}

interface UnitQuestion<Answer> extends Pick<Question, "topic" | "prompt" | "explained"> {
  /** What it is about, if that is not the unit. */
  readonly subject?: string;
  readonly choices: readonly AnswerChoice<Answer>[];
  /**
   * The answer under any standing order but "ask me", or `ASK_ME` to wait for the player all the same. Whether it waits
   * must depend on public facts alone.
   */
  byOrder(setting: string): NoInfer<Answer> | typeof ASK_ME;
}

/** Asks `seat` a question that the standing order for the unit with that `tag` may answer. If nobody has yet, the action stops here. */
export function askAbout<Answer>(
  table: Pick<BattleTable, "ask">,
  { seat, tag }: Pick<BattleUnit, "seat" | "tag">,
  { topic, subject = tag, prompt, choices, explained, byOrder }: UnitQuestion<Answer>,
): Answer {
  function byOrders(settingFor: (unit: string) => string): string | undefined {
    const setting = settingFor(tag);
    const ordered = setting === ASK_ME ? ASK_ME : byOrder(setting);
    if (ordered === ASK_ME) return undefined;
    return present(
      choices.find(({ answer }) => answer === ordered),
      "an order to give one of the choices",
    ).value;
  }
  const given = table.ask({ seat, topic, subject, prompt, choices, explained, byOrders });
  return present(
    choices.find(({ value }) => value === given),
    "an answer to be one of the choices",
  ).answer;
}
