import { formatSquare } from "../../engine/board/square.js";
import { isAttack } from "../../engine/forms/form.js";
import { capitalised, listOf, percent } from "../../engine/text/words.js";
import type { SeatedView } from "../../games/player-view.js";
import { aimOf, type SuggestedAction, type SuggestedChoice, type Suggestions } from "../../opponent/suggestions.js";
import { type Button, button } from "../messages/components.js";
import { formatControl, MAX_ID_LENGTH, suggestionControl } from "../messages/controls.js";
import { subtext } from "../messages/markdown.js";
import { fitsOneRow, screenLinesOf } from "./phone.js";

/** The wording and the buttons of the panel's suggestions. */

type ShownAction = Pick<SuggestedAction, "form" | "label" | "verb" | "values" | "choices">;

export interface SuggestionButton {
  readonly button: Button;
  readonly actions: readonly ShownAction[];
  /**
   * Markdown that says what the button does, if its label has no room to say it all, and any caution that it confirms.
   */
  readonly details?: readonly string[];
}

const MOST_CAUTION_LINES = 2;

/**
 * Words a caution for the panel, so that it need not be confirmed again. Returns nothing for one that must have a
 * screen of its own, because it is long or the game is at stake.
 */
export function cautionBlock(caution: string | undefined): string | undefined {
  if (caution === undefined || /\bthe game\b/.test(caution)) return undefined;
  const block = subtext(`⚠ ${caution}`);
  return screenLinesOf(block) <= MOST_CAUTION_LINES ? block : undefined;
}

/** Whether the action is an attack, or a card or an ability that is spent on a target. */
function isAimed(action: ShownAction): boolean {
  return isAttack(action) || (action.verb === "use" && action.choices[0]?.kind === "target");
}

function riskIn(actions: readonly ShownAction[]): string | undefined {
  return actions.flatMap(({ choices }) => choices).find(({ risk }) => risk !== undefined)?.risk;
}

/** Returns a choice's label, or just its value if the label only adds to that, as a unit's adds its name to its tag. */
function nameOf({ kind, label, value }: SuggestedChoice): string {
  return kind !== "number" && label.startsWith(`${value} `) ? value : label;
}

/**
 * Words the chance against the action's own target. A later choice can be another attack, such as a free shot.
 */
function oddsOf({ choices }: ShownAction): string {
  const own = choices.filter(({ at }) => at === undefined || at === choices[0]?.at);
  const chance = own.findLast((choice) => choice.chance !== undefined)?.chance;
  return chance === undefined ? "" : ` ${percent(chance)}`;
}

/** Words an action briefly, as in "shoot GM1 62%", "move C4", "Buy SP" or "pick up blip 3: Ace". */
function briefWords(action: ShownAction): string {
  const { label, verb, choices } = action;
  const [object, ...rest] = choices;
  const name = verb === "use" ? label : label.toLowerCase();
  if (!object || object.kind === "number") return name;
  if (verb === "move") return `${name} ${object.at === undefined ? object.value : formatSquare(object.at)}`;
  const odds = oddsOf(action);
  const isNamingRest = !isAttack(action) && odds === "" && rest.length > 0;
  return `${name} ${object.value}${isNamingRest ? `: ${listOf(rest.map(({ value }) => value))}` : odds}`;
}

/** Words an action with whatever else it uses or spends, as in "launch BAD2 69% (Swarm, 5 packs)". */
function fullWords(action: ShownAction): string {
  const brief = briefWords(action);
  const unsaid = action.choices.filter(
    ({ kind, isRoutine }, index) => !isRoutine && (index === 0 ? kind === "number" : !brief.includes(":")),
  );
  return unsaid.length > 0 ? `${brief} (${unsaid.map(nameOf).join(", ")})` : brief;
}

/** Joins actions into one phrase. An action that is repeated is named once, with the odds of its first time. */
function phraseOf(actions: readonly ShownAction[], describe: (action: ShownAction) => string): string {
  const identityOf = ({ form, choices }: ShownAction): string => [form, ...choices.map(({ value }) => value)].join();
  const runs: { first: ShownAction; times: number }[] = [];
  for (const action of actions) {
    const run = runs.at(-1);
    if (run && identityOf(run.first) === identityOf(action)) run.times++;
    else runs.push({ first: action, times: 1 });
  }
  return capitalised(runs.map(({ first, times }) => `${describe(first)}${times > 1 ? ` ×${times}` : ""}`).join(", "));
}

export function actionButton({ gameId, own }: SeatedView, unit: string, action: ShownAction): SuggestionButton {
  const label = `${riskIn([action]) ? "⚠ " : ""}${phraseOf([action], fullWords)}`;
  return {
    actions: [action],
    button: button(label, suggestionControl({ gameId, step: own.step, unit, actions: [action] })),
  };
}

/**
 * Returns the bright button, which plays the best plan. The plan loses its last actions if it is too long for a
 * button's id, or would stop at a caution.
 */
export function planButton(playerView: SeatedView, suggestions: Suggestions): SuggestionButton | undefined {
  const { unit = "", plan, isSustained } = suggestions;
  const [first] = plan;
  if (!first) return undefined;
  const caution = cautionBlock(first.caution);
  const isConfirmed = caution !== undefined;
  const isStopped = first.caution !== undefined && !isConfirmed;
  const sustainOn = isSustained && !isStopped ? aimOf(plan) : undefined;
  const { gameId, own } = playerView;
  const control = suggestionControl({ gameId, step: own.step, isConfirmed, unit, actions: plan, sustainOn });
  if (formatControl(control).length > MAX_ID_LENGTH || (isStopped && plan.length > 1))
    return planButton(playerView, { ...suggestions, plan: plan.slice(0, -1) });

  const sign = riskIn(plan) || isConfirmed ? "⚠ " : "";
  const whole = `${sign}${phraseOf(plan, briefWords)}${sustainOn === undefined ? "" : ", and again…"}`;
  const main = plan.find(isAimed) ?? plan.find(({ verb }) => verb !== "use") ?? first;
  const label = plan.length === 1 || fitsOneRow([whole]) ? whole : `${sign}${phraseOf([main], briefWords)} and more`;
  const goesOn = sustainOn === undefined ? "" : `, and keep attacking ${sustainOn} while it pays`;
  const inFull = `${phraseOf(plan, fullWords)}${goesOn}`;
  const details = [...(label.endsWith(inFull) ? [] : [subtext(`➜ ${inFull}.`)]), ...(caution ? [caution] : [])];
  return { actions: plan, button: button(label, control, "main"), details };
}

/** Says what the warning sign on any of the buttons means. */
export function riskBlocks(offers: readonly SuggestionButton[]): string[] {
  const risks = new Set(offers.flatMap(({ actions }) => riskIn(actions) ?? []));
  return risks.size > 0 ? [subtext(`⚠ means that it ${[...risks].join(", or ")}.`)] : [];
}

/** Says what a repair or a scan is for, which its name does not, as in "Repair blip 2: 33% to earn 1 credit". */
export function purposeBlocks(offer: SuggestionButton | undefined): string[] {
  const action = offer?.actions.find(({ verb }) => verb === "repair" || verb === "recon");
  const note = action?.choices[0]?.note;
  return action && note ? [subtext(`${capitalised(briefWords(action))}: ${note}.`)] : [];
}
