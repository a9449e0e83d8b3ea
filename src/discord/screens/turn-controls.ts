import type { Highlights } from "../../engine/core/scene.js";
import type { Form } from "../../engine/forms/form.js";
import { endingForm, isAttack } from "../../engine/forms/form.js";
import { suggestActions } from "../../games/play/suggested-actions.js";
import { type SeatedView, sceneIn } from "../../games/player-view.js";
import type { SuggestionRequest, Suggestions } from "../../opponent/suggestions.js";
import { type ActionRow, type Button, button, buttonRows } from "../messages/components.js";
import { MAX_ID_LENGTH } from "../messages/controls.js";
import { subtext } from "../messages/markdown.js";
import { cutToLines } from "./brief-news.js";
import { highlightsOf } from "./field.js";
import { inPhoneRows, screenLinesOf } from "./phone.js";
import {
  actionButton,
  cautionBlock,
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

/**
 * Returns the suggestions besides the best plan. The best attack and the best move come first, so that both are shown
 * however little room there is.
 */
function otherSuggestions(
  { playerView, options: { unit } }: UnitMenuInput,
  { others }: Suggestions,
  targets: readonly TargetEntry[],
): SuggestionButton[] {
  const attacks = targets
    .filter(({ form, at, chance = 0 }) => isAttack(form) && at !== undefined && chance > 0)
    .map(({ form: { id, label, verb }, value, chance, at }) =>
      actionButton(playerView, unit, {
        form: id,
        label,
        verb,
        values: [value],
        choices: [{ kind: "target", label, value, chance, at }],
      }),
    );
  const buttons = others.filter((action) => !isAttack(action)).map((action) => actionButton(playerView, unit, action));
  return [attacks.slice(0, 1), buttons.slice(0, 1), attacks.slice(1, MOST_ATTACKS), buttons.slice(1)].flat();
}

/** Returns the suggestions that fit beside the `last` buttons, which must be shown. */
function suggestionsThatFit(
  best: SuggestionButton | undefined,
  others: readonly SuggestionButton[],
  last: readonly Button[],
  mostRows: number,
): SuggestionButton[] {
  const shown = best ? [best] : [];
  for (const offer of others) {
    const isNew = shown.every((each) => firstChoicesOf(each) !== firstChoicesOf(offer));
    const rows = inPhoneRows([...[...shown, offer].map((each) => each.button), ...last]);
    if (isNew && rows.length <= mostRows && offer.button.custom_id.length <= MAX_ID_LENGTH) shown.push(offer);
  }
  return shown;
}

/** The picture keeps the unit in view first, and then what the buttons name. */
function highlightsFor(
  { playerView, options: { unit } }: UnitMenuInput,
  offers: readonly SuggestionButton[],
  targets: readonly TargetEntry[],
): Highlights {
  const choices = offers.flatMap(({ actions }) => actions.flatMap((action) => action.choices.slice(0, 1)));
  const squares = choices.filter(({ kind }) => kind === "square");
  const token = sceneIn(playerView).tokens.filter(({ tag }) => tag === unit);
  const focus = [...token, ...choices].flatMap(({ at }) => at ?? []);
  return { ...highlightsOf(unit || undefined, [...squares, ...targets]), focus };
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
  suggestions: Suggestions,
  isSuggested: boolean,
): SuggestionButton {
  const { unit, ownForms } = controls.options;
  const [, ...start] = controlToStart(controls, form);
  const isOwnCaution = suggestions.unit === unit || !ownForms.includes(form);
  const caution = isSuggested && isOwnCaution ? cautionBlock(suggestions.endingCaution) : undefined;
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
  const { next, failure } = suggestions;
  const end = endForm && endTurnButton(controls, endForm, suggestions, !best && !next && failure === undefined);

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
  const offers = suggestionsThatFit(best, otherSuggestions(controls, suggestions, targets), last, mostRows);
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
    highlights: highlightsFor(controls, offers, targets),
    suggested: offers.map((offer) => offer.button.label ?? ""),
    failure,
  };
}
