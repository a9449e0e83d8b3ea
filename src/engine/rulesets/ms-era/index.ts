import { type BattleRuleset, battleRules } from "../../skirmish/rules.js";
import { turnEnded } from "../../skirmish/turns/by-side.js";
import { advanceAll } from "./actions/advance.js";
import { aroundAction } from "./actions/around.js";
import { backup } from "./actions/backup.js";
import { barrage } from "./actions/barrage.js";
import { caution } from "./actions/cautions.js";
import { changeForm } from "./actions/change-form.js";
import { end } from "./actions/end.js";
import { flipped } from "./actions/flip.js";
import { jetRun } from "./actions/jet-run.js";
import { melee } from "./actions/melee.js";
import { move } from "./actions/move.js";
import { collectIntel, openCache, pickUp } from "./actions/pick-up.js";
import { repair, workResources } from "./actions/repair.js";
import { scan, scanned } from "./actions/scan.js";
import { funnels, shoot } from "./actions/shoot.js";
import { splitShot } from "./actions/split-shot.js";
import { load, transfer, unload } from "./actions/support.js";
import { withdraw } from "./actions/withdraw.js";
import { attacks } from "./attack/definition.js";
import { allTargets } from "./attack/targets.js";
import { ATTACK_EVENTS } from "./combat/attacks.js";
import { DAMAGE_EVENTS } from "./combat/damage.js";
import { planning } from "./computer/index.js";
import { corrections } from "./corrections.js";
import { GAME } from "./data/missions.js";
import { ORDER_TOPICS } from "./data/orders.js";
import { forces } from "./forces/builder.js";
import { HAND_EVENTS } from "./hand.js";
import { ESCAPE_EVENTS } from "./missions/escape.js";
import { missionNews } from "./missions/news.js";
import { TRAVEL_EVENTS } from "./movement/travel.js";
import { deployment } from "./set-up/deployment.js";
import { setUp } from "./set-up/options.js";
import { type State, stateSchema, type View, viewOf } from "./state.js";
import { progressOf } from "./story/progress.js";
import { report, story } from "./story/story.js";
import { verdictOf } from "./winning.js";

/** Sean Patten's MS ERA. The ids in comments, such as ME-DICE-1, are those of docs/rules/ms-era.md. */
export const msEra: BattleRuleset<State, View> = {
  id: "ms-era",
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
      pickUp,
      scan,
      repair,
      funnels,
      barrage,
      backup,
      jetRun,
      splitShot,
      changeForm,
      transfer,
      load,
      unload,
      advanceAll,
      withdraw,
      end,
    ],
    formlessActions: [collectIntel, openCache, workResources],
    events: [
      turnEnded,
      missionNews,
      ...ESCAPE_EVENTS,
      ...HAND_EVENTS,
      ...TRAVEL_EVENTS,
      ...ATTACK_EVENTS,
      ...DAMAGE_EVENTS,
    ],
    aroundAction,
    caution,
    isReveal: (event) => flipped.is(event) || scanned.is(event),
    progress: progressOf,
    leaders: (view) => verdictOf(view).winners,
    pieces: (view) => [...allTargets(view), ...view.passengers],
  }),
  corrections,
  story,
  report,
  forces,
  orders: ORDER_TOPICS,
  attacks,
  planning,
};
