import { mapped, present } from "../basics/lists.js";
import type { Seat } from "../basics/seat.js";
import { type ReportRules, tagsBySeat } from "../core/report-rules.js";
import type { Rules, Ruleset } from "../core/ruleset.js";
import { type Form, hasChoiceLeft } from "../forms/form.js";
import type { ActionEffect, AnyActionDefinition } from "./actions/definition.js";
import type { Battle, BattleAction, BattleEvent, BattleTable } from "./battle.js";
import { type BattleView, isSeated, isToPlay, type Seated } from "./battle-view.js";
import { type AnyEventDefinition, eventRules, schemaByType } from "./events.js";
import { scored, totalScore } from "./score.js";
import { type Deployment, setUpActions } from "./set-up/deployment.js";
import { battleProgress } from "./turns/turn-order.js";

/** An action of the battle that is about to be carried out. */
export interface PendingAction<State> {
  readonly action: BattleAction;
  /** Carries it out, and returns whether it rolled dice. One that did can no longer be undone for free. */
  perform(): boolean;
  /** Whether the seat can now do anything other than end the turn. */
  hasChoiceLeft(): boolean;
  readonly table: BattleTable<State>;
}

type AnyRules<State, View> = Rules<State, View, BattleAction, BattleEvent>;

/** The ruleset of a game that is built on the kit. */
export type BattleRuleset<State extends Battle, View> = Ruleset<State, View, BattleAction, BattleEvent>;

interface BattleSpec<State, View extends BattleView, Force>
  extends Pick<AnyRules<State, View>, "stateSchema" | "view" | "isReveal">,
    Partial<Pick<AnyRules<State, View>, "progress" | "pieces">> {
  /** Who would win if the battle stopped now. Empty for a draw. */
  leaders(view: NoInfer<View>): readonly Seat[];
  readonly deployment: Deployment<State, Seated<View>, Force>;
  /** In the order in which they are offered. The first with a verb is the one that the verb's command fills. */
  readonly actions: readonly AnyActionDefinition<State, Seated<View>>[];
  /** The actions that are reached only through the choices of others. */
  readonly formlessActions?: readonly ActionEffect<State>[];
  /** The events that belong to no one action. */
  readonly events: readonly AnyEventDefinition[];
  /** For rules that come before or after every action, such as a check for the end of the game. It must call `perform`. */
  aroundAction?(pending: PendingAction<State>): void;
  /** For warnings that apply to every action but ending the turn. It returns them together with the action's `own`. */
  caution?(view: Seated<View>, action: BattleAction, own: string | undefined): string | undefined;
}

/** Carries out an action, and returns whether it rolled dice. */
function rollsDice<State>(table: BattleTable<State>, perform: (table: BattleTable<State>) => void): boolean {
  let hasRolled = false;
  perform({
    state: table.state,
    ask: table.ask,
    announce: table.announce,
    tell: table.tell,
    roll(key, count, sides) {
      hasRolled = true;
      return table.roll(key, count, sides);
    },
  });
  return hasRolled;
}

/** Variants share their action's type and schema. Any other two of one type would both get the effect of the last. */
function actionsByType<State>(definitions: readonly ActionEffect<State>[]): Map<string, ActionEffect<State>> {
  const byType = new Map(definitions.map((definition) => [definition.type, definition]));
  const twin = definitions.find(({ type, schema }) => byType.get(type)?.schema !== schema);
  if (twin) throw new Error(`Two actions have the type "${twin.type}". Rename one, or make it a variant of the other.`);
  return byType;
}

function listedForms<State, View>(
  definitions: readonly AnyActionDefinition<State, View>[],
  view: View,
): Form<BattleAction>[] {
  const listed = definitions.filter((each) => each.isListed(view));
  return mapped(listed, (each) => each.form(view));
}

/** A game's rules, from the definitions of its set-up, actions and events. */
export function battleRules<State extends Battle, View extends BattleView, Force>(
  spec: BattleSpec<State, View, Force>,
): AnyRules<State, View> {
  const { stateSchema, view: viewOf, leaders, isReveal, actions, aroundAction, caution } = spec;
  const { ready, placing } = setUpActions(spec.deployment);
  const definitions = [ready, ...placing, ...actions, ...(spec.formlessActions ?? [])];
  const byType = actionsByType(definitions);

  function withCautions(view: Seated<View>, form: Form<BattleAction>): Form<BattleAction> {
    if (!caution || form.verb === "end") return form;
    // The form has just been made, and a search makes too many to copy each.
    const own = form.caution;
    form.caution = (action) => caution(view, action, own?.(action));
    return form;
  }

  function forms(view: View): Form<BattleAction>[] {
    if (!isSeated(view)) return [];
    const { stage, seat } = view.own;
    if (stage === "choosing") return listedForms([ready], view);
    if (stage === "placing") return listedForms(placing, view);
    return isToPlay(view, seat) ? mapped(listedForms(actions, view), (form) => withCautions(view, form)) : [];
  }

  /** A search asks this after every roll, so it makes no form beyond the first that is open. */
  function canPlayOn(view: View): boolean {
    if (!isSeated(view) || !isToPlay(view, view.own.seat)) return false;
    return actions.some((each) => each.isListed(view) && hasChoiceLeft([each.form(view)]));
  }

  function perform(table: BattleTable<State>, seat: Seat, action: BattleAction): void {
    const definition = present(byType.get(action.type), "this action to be listed", action.type);
    if (!aroundAction || table.state.turn.number === 0) {
      definition.perform(table, action, seat);
      return;
    }
    aroundAction({
      table,
      action,
      perform: () => rollsDice(table, (each) => definition.perform(each, action, seat)),
      hasChoiceLeft: () => canPlayOn(viewOf(table.state, seat)),
    });
  }

  return {
    ...eventRules([scored, ...definitions.flatMap(({ events }) => events), ...spec.events]),
    stateSchema,
    actionSchema: schemaByType(byType),
    view: viewOf,
    forms,
    perform,
    isReveal,
    progress: spec.progress ?? ((view) => battleProgress(view)),
    outcome: ({ ending }) => ending,
    leaders,
    pieces: spec.pieces ?? (({ units }) => units),
  };
}

/** What a battle report needs, in a game whose score is that of the kit. */
export function battleReport(damageIn: string): ReportRules<Battle> {
  return { damageIn, tags: tagsBySeat, round: ({ round }) => round, score: (battle, seat) => totalScore(battle, seat) };
}
