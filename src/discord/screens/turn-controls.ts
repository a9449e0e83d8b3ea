import type { Square } from "../../engine/board/square.js";
import type { Highlights } from "../../engine/core/scene.js";
import type { Form } from "../../engine/forms/form.js";
import { endingForm, isAttack } from "../../engine/forms/form.js";
import { suggestActions } from "../../games/play/suggested-actions.js";
import { type SeatedView, sceneIn } from "../../games/player-view.js";
import { withFilledForm } from "../../opponent/moves.js";
import { isAimed, oddsOf, type SuggestedAction, type SuggestedChoice } from "../../opponent/suggested-action.js";
import type { SuggestionRequest, Suggestions } from "../../opponent/suggestions.js";
import { type ActionRow, type Button, button, buttonRows } from "../messages/components.js";
import { MAX_ID_LENGTH } from "../messages/controls.js";
import { subtext } from "../messages/markdown.js";
import { cutToLines } from "./brief-news.js";
import { highlightsOf, type MarkedChoice } from "./field.js";
import { inPhoneRows, screenLinesOf } from "./phone.js";
import {
  actionButton,
  cautionBlock,
  isRepeatOf,
  planButton,
  purposeBlocks,
  riskBlocks,
  type SuggestionButton,
} from "./suggestions.js";
import {
  actionMenu,
  armyMenu,
  controlToStart,
  type TargetEntry,
  targetEntriesOf,
  type UnitMenuInput,
  unitButtons,
} from "./unit-menus.js";
import { openFormsOf, unitOptionsOf, whyNoTarget } from "./unit-options.js";

/** The panel's controls in a player's own turn: units, suggestions, and a menu of everything else. */

export interface TurnControls {
  readonly unit: string;
  /** Markdown that a player must see before pressing. */
  readonly warnings: readonly string[];
  /** Markdown that is shown if there is room. */
  readonly hints: readonly string[];
  readonly rows: readonly ActionRow[];
  readonly highlights: Highlights;
  /** The squares of the unit and its suggested target. Optional lines give way to a picture that has both. */
  readonly essentials: readonly Square[];
  /** The labels of the suggestions, the bright one first. */
  readonly suggested: readonly string[];
  /** The error, if suggestions could not be made. */
  readonly failure?: unknown;
}

/**
 * The rows of suggested buttons. A player's only unit, if it has a target, also gets the row that would have listed the
 * units.
 */
const SUGGESTION_ROWS = 2;
const MOST_ATTACKS = 2;

function firstChoicesOf({ actions }: SuggestionButton): string {
  return actions.map(({ form, choices }) => `${form} ${choices[0]?.value}`).join();
}

/** Returns the caution that the form would show for these values, which follow the unit if it has one. */
type CautionFinder = (form: Form, values: readonly string[]) => string | undefined;

/** A caution comes from trying the action under the rules. If that fails, the panel is still sent. */
function cautionFinder({ playerView, options }: UnitMenuInput, onFailure: (error: unknown) => void): CautionFinder {
  return (form, values) => {
    const key = { form: form.id, values: options.ownForms.includes(form) ? [options.unit, ...values] : values };
    try {
      return withFilledForm(playerView.forms, key, ({ caution }, _, play) => caution?.(play));
    } catch (error) {
      onFailure(error);
      return undefined;
    }
  };
}

/**
 * Returns the suggestions besides the best plan. The best attack and the best move come first, so that both are shown
 * however little room there is. An action that would stop at a caution is left to the menu, as is an attack that only
 * repeats the bright button's.
 */
function otherSuggestions(
  controls: UnitMenuInput,
  { others }: Suggestions,
  best: SuggestionButton | undefined,
  targets: readonly TargetEntry[],
  cautionFor: CautionFinder,
): SuggestionButton[] {
  const isNew = (action: SuggestedAction): boolean => !isRepeatOf(best?.actions ?? [], action);
  const attacks: SuggestedAction[] = [];
  for (const { form, value, chance = 0, aimedAt, at } of targets) {
    if (attacks.length === MOST_ATTACKS) break;
    if (!isAttack(form) || at === undefined || chance === 0 || cautionFor(form, [value])) continue;
    const { id, label, verb } = form;
    const target: SuggestedChoice = { kind: "target", label, value, chance, aimedAt, at };
    const attack = { form: id, label, verb, values: [value], choices: [target] };
    if (isNew(attack)) attacks.push(attack);
  }
  const rest = others.filter((action) => !isAttack(action) && action.caution === undefined && isNew(action));
  return [attacks.slice(0, 1), rest.slice(0, 1), attacks.slice(1), rest.slice(1)]
    .flat()
    .map((action) => actionButton(controls.playerView, controls.options.unit, action));
}

/** Returns the suggestions that fit beside the `last` buttons, which must be shown. No two buttons read alike. */
function suggestionsThatFit(
  best: SuggestionButton | undefined,
  others: readonly SuggestionButton[],
  last: readonly Button[],
  mostRows: number,
): SuggestionButton[] {
  const shown = best ? [best] : [];
  for (const offer of others) {
    const isNew = shown.every((each) => firstChoicesOf(each) !== firstChoicesOf(offer));
    const buttons = [...[...shown, offer].map((each) => each.button), ...last];
    const isDistinct = buttons.every((each) => each === offer.button || each.label !== offer.button.label);
    const fits = inPhoneRows(buttons).length <= mostRows && offer.button.custom_id.length <= MAX_ID_LENGTH;
    if (isNew && isDistinct && fits) shown.push(offer);
  }
  return shown;
}

/** Marks the bright button's target with the odds that the button gives, which may be from another square. */
function plannedTargetOf(best: SuggestionButton | undefined): (MarkedChoice & { readonly at: Square })[] {
  const attack = best?.actions.find(isAimed);
  const at = attack?.choices[0]?.at;
  const odds = attack && oddsOf(attack);
  if (at === undefined || !odds) return [];
  return [{ at, chance: odds.chance, stoppedBy: odds.stoppedBy, isMelee: attack?.verb === "melee" }];
}

/** The picture keeps the unit in view first, then the bright button's target, and then whatever else the buttons name. */
function highlightsFor(
  { playerView, options: { unit } }: UnitMenuInput,
  best: SuggestionButton | undefined,
  offers: readonly SuggestionButton[],
  targets: readonly TargetEntry[],
): Pick<TurnControls, "highlights" | "essentials"> {
  const choices = offers.flatMap(({ actions }) => actions.flatMap((action) => action.choices.slice(0, 1)));
  const squares = choices.filter(({ kind }) => kind === "square");
  const token = sceneIn(playerView).tokens.filter(({ tag }) => tag === unit);
  const planned = plannedTargetOf(best);
  const essentials = [...token, ...planned].map(({ at }) => at);
  const focus = [...essentials, ...choices.flatMap(({ at }) => at ?? [])];
  const marked = [...squares, ...planned, ...targets];
  return { highlights: { ...highlightsOf(unit || undefined, marked), focus }, essentials };
}

/** Says why the unit has no shot: the reason's first sentence, or only its first clause if that saves a line. */
function noShotBlock(reason: string): string {
  const [sentence = "", clause = ""] = [/(?<=\.) /, /: |, and /].map(
    (end) => `No shot: ${reason.split(end)[0]?.replace(/\.$/, "")}.`,
  );
  return cutToLines(screenLinesOf(subtext(sentence)) === 1 ? sentence : clause, 2);
}

/** When ending the turn is all that is suggested, its caution is shown on the panel, which saves confirming it. */
function endTurnButton(
  controls: UnitMenuInput,
  form: Form,
  isSuggested: boolean,
  cautionFor: CautionFinder,
): SuggestionButton {
  const [, ...start] = controlToStart(controls, form);
  const caution = isSuggested ? cautionBlock(cautionFor(form, [])) : undefined;
  return {
    actions: [],
    button: button(form.label, [caution ? "sure" : "do", ...start], isSuggested ? "main" : "plain"),
    details: caution ? [caution] : [],
  };
}

export async function turnControls(
  playerView: SeatedView,
  units: Pick<SuggestionRequest, "picked" | "lastUnit">,
): Promise<TurnControls> {
  const suggesting = suggestActions(playerView, units);
  // This is worked out while another thread makes the suggestions.
  const openings = openFormsOf(playerView);
  const suggestions = await suggesting;
  const options = unitOptionsOf(playerView, suggestions.unit, openings);
  const { unit, moveForm: going, ownForms, sideForms } = options;
  // A unit that was picked on an old panel may have nothing left to do.
  if (units.picked !== undefined && unit !== units.picked) return turnControls(playerView, {});
  const controls: UnitMenuInput = { playerView, options, purpose: "do" };
  const targets = targetEntriesOf(controls);
  const best = planButton(playerView, suggestions);
  const forms = [...ownForms, ...sideForms];
  const endForm = endingForm(forms);
  const { next } = suggestions;
  let { failure } = suggestions;
  const cautionFor = cautionFinder(controls, (error) => {
    failure ??= error;
  });
  const end = endForm && endTurnButton(controls, endForm, !best && !next && failure === undefined, cautionFor);

  const isOffered = ({ id }: Form): boolean => best?.actions[0]?.form === id;
  const [urgent] = forms.filter((form) => form.urgent && !isOffered(form));
  const tags = unitButtons(controls);
  const anySquare = going ? [button(`${going.label}…`, controlToStart(controls, going))] : [];
  const isBesideUnits = tags.length > 0 && inPhoneRows([...tags, ...anySquare]).length === 1;
  // The extra "next" keeps this id apart from that of the unit's own button, as no two in a message may be the same.
  const onward =
    next === undefined ? [] : [button(`Next: ${next}`, ["panel", playerView.gameId, next, "next"], "main")];
  const last = [
    ...onward,
    ...(urgent ? [button(urgent.label, controlToStart(controls, urgent))] : []),
    ...(isBesideUnits ? [] : anySquare),
    ...(end ? [end.button] : []),
  ];
  const mostRows = SUGGESTION_ROWS + Number(options.units.length < 2 && targets.some(({ form }) => isAttack(form)));
  const others = otherSuggestions(controls, suggestions, best, targets, cautionFor);
  const offers = suggestionsThatFit(best, others, last, mostRows);
  const noTarget = going && whyNoTarget(playerView, options);
  return {
    unit,
    warnings: [...(best?.details ?? []), ...riskBlocks(offers), ...(end?.details ?? [])],
    hints: [...purposeBlocks(best), ...(noTarget ? [noShotBlock(noTarget)] : [])],
    rows: [
      ...buttonRows(isBesideUnits ? [...tags, ...anySquare] : tags),
      ...armyMenu(controls),
      ...inPhoneRows([...offers.map((offer) => offer.button), ...last]).flatMap(buttonRows),
      ...actionMenu(controls, targets, endForm ? [endForm] : []),
    ],
    ...highlightsFor(controls, best, offers, targets),
    suggested: offers.map((offer) => offer.button.label ?? ""),
    failure,
  };
}
