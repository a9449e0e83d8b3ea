import { type BattleRuleset, battleReport, battleRules } from "../../skirmish/rules.js";
import { leadersOnScore } from "../../skirmish/turns/endings.js";
import { assault } from "./actions/assault.js";
import { end } from "./actions/end.js";
import { fire, launch, splitFire } from "./actions/fire.js";
import { move, turnOnTheSpot } from "./actions/move.js";
import { readySwarms, repair } from "./actions/support.js";
import { attacks } from "./attack/definition.js";
import { DAMAGE_EVENTS } from "./combat/damage.js";
import { planning } from "./computer/index.js";
import { corrections } from "./corrections.js";
import { GAME } from "./data/missions.js";
import { ORDER_TOPICS } from "./data/orders.js";
import { forces } from "./forces/builder.js";
import { deployment, setUp } from "./set-up.js";
import { type State, stateSchema, type View, viewOf } from "./state.js";
import { story } from "./story/story.js";
import { activations, passIfSpent, TURN_EVENTS } from "./turns.js";

/** MechAttack, from the blog Occasional Ambush. The ids in comments, such as MA-H1, are those of its rules page. */
export const mechAttack: BattleRuleset<State, View> = {
  id: "mechattack",
  name: GAME,
  setUp,
  rules: battleRules({
    stateSchema,
    view: viewOf,
    deployment,
    actions: [move, fire, launch, assault, repair, turnOnTheSpot, splitFire, readySwarms, end],
    events: [...TURN_EVENTS, ...DAMAGE_EVENTS],
    aroundAction({ table, action, perform }) {
      const hasRolled = perform();
      if (hasRolled && !end.is(action)) passIfSpent(table);
    },
    // A side with no units has lost even while its last missiles are in flight (MA-T8).
    leaders: leadersOnScore,
  }),
  corrections,
  story,
  report: battleReport("net hits"),
  forces,
  orders: ORDER_TOPICS,
  attacks,
  activations,
  planning,
};
