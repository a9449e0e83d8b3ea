import { formatSquare } from "../../engine/board/square.js";
import { capitalised, listOf, percent } from "../../engine/words.js";
import type { PlayerSitting } from "../../games/sitting.js";
import { isAttack, type SuggestedStep, type Suggestions, targetOf } from "../../opponent/suggestions.js";
import { type Button, button } from "../messages/components.js";
import { formatControl, MAX_ID_LENGTH, stepsControl } from "../messages/controls.js";
import { subtext } from "../messages/markdown.js";
import { fitsOneRow } from "./phone.js";

/** The wording and the buttons of the panel's suggestions. */

type Step = Pick<SuggestedStep, "form" | "label" | "verb" | "values" | "choices">;

export interface Offer {
  readonly button: Button;
  readonly steps: readonly Step[];
  /** What the button does, if its label has no room to say it all. Markdown. */
  readonly details?: string;
}

function riskIn(steps: readonly Step[]): string | undefined {
  return steps.flatMap(({ choices }) => choices).find(({ risk }) => risk !== undefined)?.risk;
}

/** "shoot GM1 62%", "move C4", "Buy SP" */
function wordsOf(step: Step): string {
  const { label, verb, choices } = step;
  const [object, ...rest] = choices;
  const deed = verb === "use" ? label : label.toLowerCase();
  if (!object) return deed;
  if (verb === "move") return `${deed} ${object.at === undefined ? object.value : formatSquare(object.at)}`;
  const chance = choices.findLast((choice) => choice.chance !== undefined)?.chance;
  if (isAttack(step)) return `${deed} ${object.value}${chance === undefined ? "" : ` ${percent(chance)}`}`;
  if (object.kind === "number") return deed;
  return `${deed} ${object.value}${rest.length > 0 ? `: ${listOf(rest.map(({ value }) => value))}` : ""}`;
}

/** A step that is repeated is named once, with the odds of its first time. */
function phrasesOf(steps: readonly Step[]): string[] {
  const runs: { first: Step; times: number }[] = [];
  for (const step of steps) {
    const run = runs.at(-1);
    if (run?.first.form === step.form && run.first.choices[0]?.value === step.choices[0]?.value) run.times++;
    else runs.push({ first: step, times: 1 });
  }
  return runs.map(({ first, times }) => `${wordsOf(first)}${times > 1 ? ` ×${times}` : ""}`);
}

function labelOf(steps: readonly Step[], ending = ""): string {
  return `${riskIn(steps) ? "⚠ " : ""}${capitalised(phrasesOf(steps).join(", "))}${ending}`;
}

export function offerOf({ gameId, own }: PlayerSitting, unit: string, step: Step): Offer {
  const control = stepsControl({ gameId, step: own.step, unit, steps: [step] });
  return { steps: [step], button: button(labelOf([step]), control) };
}

/** The bright button. A plan that is too long for a button's id loses its last steps. */
export function planOffer(sitting: PlayerSitting, { unit = "", plan, isSustained }: Suggestions): Offer | undefined {
  if (plan.length === 0) return undefined;
  const sustainOn = isSustained ? targetOf(plan) : undefined;
  const control = stepsControl({ gameId: sitting.gameId, step: sitting.own.step, unit, steps: plan, sustainOn });
  if (formatControl(control).length > MAX_ID_LENGTH)
    return planOffer(sitting, { unit, plan: plan.slice(0, -1), isSustained, others: [] });

  const ending = sustainOn === undefined ? "" : ", and again…";
  const isWhole = fitsOneRow([labelOf(plan, ending)]);
  const main = plan.find(isAttack) ?? plan.find(({ verb }) => verb !== "use") ?? plan[0];
  const label = isWhole || !main ? labelOf(plan, ending) : `${labelOf([main])} and more`;
  const goesOn = sustainOn === undefined ? "" : `, and keep attacking ${sustainOn} while it pays`;
  const details = isWhole && !sustainOn ? undefined : subtext(`➜ ${capitalised(phrasesOf(plan).join(", "))}${goesOn}.`);
  return { steps: plan, button: button(label, control, "main"), details };
}

/** Says what the warning sign on any of the buttons means. */
export function riskBlocks(offers: readonly Offer[]): string[] {
  const risks = new Set(offers.flatMap(({ steps }) => riskIn(steps) ?? []));
  return risks.size > 0 ? [subtext(`⚠ means that it ${[...risks].join(", or ")}.`)] : [];
}
