import { endingWhenSpent } from "../../skirmish/actions/end-turn.js";
import { type BattleRuleset, battleReport, battleRules } from "../../skirmish/rules.js";
import { totalScores } from "../../skirmish/score.js";
import { soleLeader } from "../../skirmish/turns/endings.js";
import { chargeShort, melee } from "./actions/assault.js";
import { end } from "./actions/end.js";
import { advanceAll, move } from "./actions/move.js";
import { committedShot, shoot, snapShot } from "./actions/shoot.js";
import { kneel, leaveLock, reload, stand } from "./actions/support.js";
import { BLOW_EVENTS } from "./combat/blows.js";
import { DEADLOCK_EVENTS } from "./combat/deadlock.js";
import { PARRY_EVENTS } from "./combat/parry.js";
import { attacks } from "./combat/quick-rolls.js";
import { planning } from "./computer/index.js";
import { corrections } from "./corrections.js";
import { GAME } from "./data/missions.js";
import { ORDER_TOPICS } from "./data/orders.js";
import { forces } from "./forces/builder.js";
import { deployment, setUp } from "./set-up.js";
import { type State, stateSchema, type View, viewOf } from "./state.js";
import { story } from "./story/story.js";
import { endIfNoSuitsLeft, turns } from "./turns.js";

/** The ids in comments, such as GS-A1, are those of docs/rules/gunpla-skirmish.md. */
export const gunplaSkirmish: BattleRuleset<State, View> = {
  id: "gunpla-skirmish",
  name: GAME,
  setUp,
  rules: battleRules({
    stateSchema,
    view: viewOf,
    deployment,
    actions: [
      move,
      shoot,
      melee,
      reload,
      stand,
      kneel,
      leaveLock,
      committedShot,
      snapShot,
      chargeShort,
      advanceAll,
      end,
    ],
    events: [...BLOW_EVENTS, ...PARRY_EVENTS, ...DEADLOCK_EVENTS],
    // GS-G9.
    aroundAction: endingWhenSpent(turns.endTurn, endIfNoSuitsLeft),
    leaders: (view) => soleLeader(totalScores(view)),
  }),
  corrections,
  story,
  report: battleReport("hits that got through"),
  forces,
  orders: ORDER_TOPICS,
  attacks,
  planning,
};
