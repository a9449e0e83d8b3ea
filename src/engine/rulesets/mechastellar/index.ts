import { present } from "../../basics/lists.js";
import { unitTagOf } from "../../skirmish/actions/unit-action.js";
import { type BattleRuleset, battleReport, battleRules } from "../../skirmish/rules.js";
import { makeChallenge } from "./actions/challenge.js";
import { declarations } from "./actions/declare.js";
import { end, faceAndEnd } from "./actions/end.js";
import { melee, meleeCaution } from "./actions/melee.js";
import { move } from "./actions/move.js";
import { shoot } from "./actions/shoot.js";
import { attacks } from "./attack/definition.js";
import { DAMAGE_EVENTS } from "./combat/damage.js";
import { momentumGained } from "./combat/momentum.js";
import { planning } from "./computer/index.js";
import { corrections } from "./corrections.js";
import { GAME } from "./data/missions.js";
import { ORDER_TOPICS } from "./data/orders.js";
import { forces } from "./forces/builder.js";
import { deployment, progressOf, setUp } from "./set-up.js";
import { type State, stateSchema, type View, viewOf } from "./state.js";
import { story } from "./story/story.js";
import { activate, activations, endUnitTurn, isActiveUnitGone, outcomeAfterLastRound, TURN_EVENTS } from "./turns.js";

/** MechaStellar, Version 7. The ids in comments, such as MST-SHO-1, are those of docs/rules/mechastellar.md. */
export const mechaStellar: BattleRuleset<State, View> = {
  id: "mechastellar",
  name: GAME,
  setUp,
  rules: battleRules({
    stateSchema,
    view: viewOf,
    deployment,
    actions: [move, shoot, melee, ...declarations, makeChallenge, faceAndEnd, end],
    events: [...TURN_EVENTS, ...DAMAGE_EVENTS, momentumGained],
    aroundAction({ table, action, perform }) {
      // Any action but a Challenge begins its unit's turn (MST-RND-8).
      if (!makeChallenge.is(action)) activate(table, present(unitTagOf(action), "a unit"));
      perform();
      // Overwatch or a Counterattack has destroyed the unit, so its player has nothing left to choose (MST-RND-10).
      if (!table.state.ending && isActiveUnitGone(table.state)) endUnitTurn(table);
    },
    caution: (view, action, own) => meleeCaution(view, action) ?? own,
    progress: progressOf,
    leaders: (view) => (view.ending ?? outcomeAfterLastRound(view)).winners,
  }),
  corrections,
  story,
  report: battleReport("HP"),
  forces,
  orders: ORDER_TOPICS,
  attacks,
  activations,
  planning,
};
