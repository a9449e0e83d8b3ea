import { formatSquare } from "../../engine/board/square.js";
import { isAttack } from "../../engine/forms/form.js";
import { capitalised, listOf, percent } from "../../engine/text/words.js";
import type { SeatedView } from "../../games/player-view.js";
import {
  aimOf,
  isPreparation,
  oddsOf,
  purposeOf,
  type SuggestedAction,
  type SuggestedChoice,
} from "../../opponent/suggested-action.js";
import type { Suggestions } from "../../opponent/suggestions.js";
import { type Button, button } from "../messages/components.js";
import { formatControl, MAX_ID_LENGTH, suggestionControl } from "../messages/controls.js";
import { subtext } from "../messages/markdown.js";
import { fitsOneRow, screenLinesOf } from "./phone.js";

/** The wording and the buttons of the panel's suggestions. */

export interface SuggestionButton {
  readonly button: Button;
  readonly actions: readonly SuggestedAction[];
  /**
   * Markdown that says what the button does, if its label has no room to say it all, and any caution that it confirms.
   */
  readonly details?: readonly string[];
}

const MOST_CAUTION_LINES = 2;
const ASKS_FIRST = subtext("⚠ This has a warning, which you will see first.");

/**
 * Words a caution for the panel, so that it need not be confirmed again. Returns nothing for one that must have a
 * screen of its own, because it is long or the game is at stake.
 */
export function cautionBlock(caution: string | undefined): string | undefined {
  if (caution === undefined || /\bthe game\b/.test(caution)) return undefined;
  const block = subtext(`⚠ ${caution}`);
  return screenLinesOf(block) <= MOST_CAUTION_LINES ? block : undefined;
}

function riskIn(actions: readonly SuggestedAction[]): string | undefined {
  return actions.flatMap(({ choices }) => choices).find(({ risk }) => risk !== undefined)?.risk;
}

/** Returns a choice's label, or just its value if the label only adds to that, as a unit's adds its name to its tag. */
function nameOf({ kind, label, value }: SuggestedChoice): string {
  return kind !== "number" && label.startsWith(`${value} `) ? value : label;
}

/** Words what follows a target's tag: the chance against it or against a part, or the part that will take the hit. */
function oddsWords(action: SuggestedAction): string {
  const { chance, stoppedBy, aimedAt } = oddsOf(action) ?? {};
  if (stoppedBy !== undefined) return `'s ${stoppedBy}`;
  if (chance === undefined) return "";
  return `${aimedAt === undefined ? "" : `'s ${aimedAt}`} ${percent(chance)}`;
}

function verbWords({ label, verb }: SuggestedAction): string {
  return verb === "use" ? label : label.toLowerCase();
}

/** Words an action briefly, as in "shoot GM1 62%", "move C4", "Buy SP" or "pick up blip 3: Ace". */
function briefWords(action: SuggestedAction): string {
  const { verb, choices } = action;
  const [object, ...rest] = choices;
  const name = verbWords(action);
  if (!object || object.kind === "number") return name;
  if (verb === "move") return `${name} ${object.at === undefined ? object.value : formatSquare(object.at)}`;
  if (object.gain !== undefined) return `${name} ${object.value} for ${object.gain}`;
  const odds = oddsWords(action);
  const isNamingRest = !isAttack(action) && odds === "" && rest.length > 0;
  return `${name} ${object.value}${isNamingRest ? `: ${listOf(rest.map(({ value }) => value))}` : odds}`;
}

/** As `briefWords`, but without a gain or a called shot. The odds go with the part, as they would mislead alone. */
function tersestWords(action: SuggestedAction): string {
  const [object] = action.choices;
  const isQualified = object?.gain !== undefined || oddsOf(action)?.aimedAt !== undefined;
  return object && isQualified ? `${verbWords(action)} ${object.value}` : briefWords(action);
}

/** Words an action with whatever else it uses or spends, as in "launch BAD2 69% (Swarm, 5 packs)". */
function fullWords(action: SuggestedAction): string {
  const brief = briefWords(action);
  const unsaid = action.choices.filter(
    ({ kind, isRoutine }, index) => !isRoutine && (index === 0 ? kind === "number" : !brief.includes(":")),
  );
  return unsaid.length > 0 ? `${brief} (${unsaid.map(nameOf).join(", ")})` : brief;
}

/** Joins actions into one phrase. An action that is repeated is named once, with the odds of its first time. */
function phraseOf(actions: readonly SuggestedAction[], describe: (action: SuggestedAction) => string): string {
  const identityOf = ({ form, choices }: SuggestedAction): string =>
    [form, ...choices.map(({ value }) => value)].join();
  const runs: { first: SuggestedAction; times: number }[] = [];
  for (const action of actions) {
    const run = runs.at(-1);
    if (run && identityOf(run.first) === identityOf(action)) run.times++;
    else runs.push({ first: action, times: 1 });
  }
  return capitalised(runs.map(({ first, times }) => `${describe(first)}${times > 1 ? ` ×${times}` : ""}`).join(", "));
}

export function actionButton({ gameId, own }: SeatedView, unit: string, action: SuggestedAction): SuggestionButton {
  const label = `${riskIn([action]) ? "⚠ " : ""}${phraseOf([action], fullWords)}`;
  return {
    actions: [action],
    button: button(label, suggestionControl({ gameId, step: own.step, unit, actions: [action] })),
  };
}

/** Words what a plan prepares for, as in "to attack GRE2". The odds are left out, as they depend on the dice. */
function purposeWords(purpose: SuggestedAction): string {
  const [object] = purpose.choices;
  if (!object) return `for ${purpose.label}`;
  return `to ${isAttack(purpose) ? "attack" : purpose.label.toLowerCase()} ${object.value}`;
}

/** Words the actions between `sign` and `ending`, more tersely if they would not otherwise fit one row. */
function labelOf(sign: string, actions: readonly SuggestedAction[], ending: string): string {
  const brief = `${sign}${phraseOf(actions, briefWords)}${ending}`;
  return fitsOneRow([brief]) ? brief : `${sign}${phraseOf(actions, tersestWords)}${ending}`;
}

/**
 * Returns a label of one row that names the plan's purpose, and any secret that it spends. Returns nothing if a secret
 * leaves no room for that.
 */
function planLabel({ plan, purpose }: Suggestions, sign: string, isSustained: boolean): string | undefined {
  const ending = purpose ? ` ${purposeWords(purpose)}` : "";
  const whole = labelOf(sign, plan, `${ending}${isSustained ? ", and again…" : ""}`);
  if (plan.length === 1 || fitsOneRow([whole])) return whole;
  const hasSecret = plan.some(({ spendsSecret }) => spendsSecret);
  if (purpose && !hasSecret) return `${sign}Prepare${ending}`;
  const main = purposeOf(plan) ?? plan.find(({ verb }) => verb !== "use") ?? plan[0];
  const named = plan.filter((action) => action === main || action.spendsSecret);
  const short = labelOf(sign, named, " and more");
  return !hasSecret || (named.length < plan.length && fitsOneRow([short])) ? short : undefined;
}

function withoutLastAction(suggestions: Suggestions): Suggestions {
  const plan = suggestions.plan.slice(0, -1);
  const isOnlyPreparing = plan.some(isPreparation) && !purposeOf(plan);
  return {
    ...suggestions,
    plan,
    purpose: isOnlyPreparing ? (suggestions.purpose ?? purposeOf(suggestions.plan)) : undefined,
  };
}

/**
 * Returns the bright button, which plays the best plan. The plan loses its last actions if it is too long for a
 * button's id, would stop at a caution, or would spend a secret that its label has no room to name.
 */
export function planButton(playerView: SeatedView, suggestions: Suggestions): SuggestionButton | undefined {
  const { unit = "", plan, purpose, isSustained } = suggestions;
  const [first] = plan;
  if (!first) return undefined;
  const caution = cautionBlock(first.caution);
  const isConfirmed = caution !== undefined;
  const isStopped = first.caution !== undefined && !isConfirmed;
  const sustainOn = isSustained && !isStopped ? aimOf(plan) : undefined;
  const { gameId, own } = playerView;
  const control = suggestionControl({ gameId, step: own.step, isConfirmed, unit, actions: plan, sustainOn });
  const sign = riskIn(plan) || first.caution !== undefined ? "⚠ " : "";
  const label = planLabel(suggestions, sign, sustainOn !== undefined);
  if (label === undefined || formatControl(control).length > MAX_ID_LENGTH || (isStopped && plan.length > 1))
    return planButton(playerView, withoutLastAction(suggestions));

  const goesOn = sustainOn === undefined ? "" : `, and keep attacking ${sustainOn} while it pays`;
  const inFull = `${phraseOf(plan, fullWords)}${purpose ? ` ${purposeWords(purpose)}` : goesOn}`;
  const warning = isStopped ? ASKS_FIRST : caution;
  const details = [...(label.endsWith(inFull) ? [] : [subtext(`➜ ${inFull}.`)]), ...(warning ? [warning] : [])];
  return { actions: plan, button: button(label, control, "main"), details };
}

/**
 * Whether the plan already makes this attack, at odds that read the same. The attack is a real alternative to a plan
 * that runs a risk or spends a secret.
 */
export function isRepeatOf(plan: readonly SuggestedAction[], attack: SuggestedAction): boolean {
  if (riskIn(plan) !== undefined || plan.some(({ spendsSecret }) => spendsSecret)) return false;
  // A variant of a shot, such as a Snap Shot, has its own name and verb.
  const identityOf = (action: SuggestedAction): string =>
    [action.verb === "melee", action.choices[0]?.value, oddsWords(action)].join();
  return oddsWords(attack) !== "" && plan.some((action) => identityOf(action) === identityOf(attack));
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
  return action && note ? [subtext(`${capitalised(tersestWords(action))}: ${note}.`)] : [];
}
