import { endingWhenSpent } from "../../skirmish/actions/end-turn.js";
import { type BattleRuleset, battleReport, battleRules } from "../../skirmish/rules.js";
import { advanceAll } from "./actions/advance.js";
import { allOut, melee, shoot } from "./actions/attack.js";
import { withCautions } from "./actions/cautions.js";
import { raiseHusk, royRoy } from "./actions/dependants.js";
import { end } from "./actions/end.js";
import { grenade } from "./actions/grenade.js";
import { barge, move } from "./actions/move.js";
import { repair } from "./actions/repair.js";
import { buySp, phalanx } from "./actions/support.js";
import { attacks } from "./attack/definition.js";
import { DAMAGE_EVENTS } from "./combat/damage.js";
import { DECLARATION_EVENTS } from "./combat/declarations.js";
import { STRIKE_EVENTS } from "./combat/strikes.js";
import { planning } from "./computer/index.js";
import { corrections } from "./corrections.js";
import { GAME } from "./data/missions.js";
import { ORDER_TOPICS } from "./data/orders.js";
import { forces } from "./forces/builder.js";
import { deployment, setUp } from "./set-up.js";
import { type State, stateSchema, type View, viewOf } from "./state.js";
import { story } from "./story/story.js";
import { endIfWrecked, endTurn, leadersOf, TURN_EVENTS } from "./turns.js";
import { mechasOf } from "./unit.js";

/** PBDendras's 30 Minute Missions. The ids in comments, such as TMM-A2, are those of its page in docs/rules. */
export const thirtyMinuteMissions: BattleRuleset<State, View> = {
  id: "thirty-minute-missions",
  name: GAME,
  setUp,
  rules: battleRules({
    stateSchema,
    view: viewOf,
    deployment,
    actions: [move, shoot, melee, allOut, repair, buySp, phalanx, grenade, barge, raiseHusk, royRoy, advanceAll, end],
    events: [...TURN_EVENTS, ...DECLARATION_EVENTS, ...STRIKE_EVENTS, ...DAMAGE_EVENTS],
    // TMM-G3, TMM-T13.
    aroundAction: endingWhenSpent(endTurn, endIfWrecked),
    caution: withCautions,
    leaders: leadersOf,
  }),
  corrections,
  story,
  report: { ...battleReport("injuries"), score: (state, seat) => mechasOf(state, seat).length },
  forces,
  orders: ORDER_TOPICS,
  attacks,
  planning,
};
