import { endingWhenSpent, endTurnAction } from "../../../src/engine/skirmish/actions/end-turn.js";
import { battleView } from "../../../src/engine/skirmish/battle-view.js";
import {
  amount,
  correctableScore,
  marker,
  openPosition,
  patch,
} from "../../../src/engine/skirmish/corrections/aspects.js";
import { battleCorrections } from "../../../src/engine/skirmish/corrections/forms.js";
import { removeFromBoard } from "../../../src/engine/skirmish/effects.js";
import { type BattleRuleset, battleReport, battleRules } from "../../../src/engine/skirmish/rules.js";
import { endIfWipedOut, leadersOnScore } from "../../../src/engine/skirmish/turns/endings.js";
import { attacks } from "./attack.js";
import { planning } from "./computer.js";
import { GAME, SHED_PLATE } from "./data.js";
import { move } from "./move.js";
import { deployment, forces, setUp } from "./set-up.js";
import { shoot } from "./shoot.js";
import { type State, stateSchema, type View } from "./state.js";
import { story } from "./story.js";
import { turns } from "./turns.js";

/** What a referee can change. */
const corrections = battleCorrections<State, View>({
  aspects: (view, unit) => [
    openPosition(view, unit),
    amount("hull left", unit.hullLeft, [1, unit.hull], (hullLeft) => patch(unit, { hullLeft })),
    marker("spare plate", unit.hasPlate, (hasPlate) => patch(unit, { hasPlate })),
  ],
  remove: removeFromBoard,
  effort: (_, unit) => ({
    left: unit.actionsLeft,
    spend: (cost) => patch(unit, { actionsLeft: unit.actionsLeft - cost }),
  }),
  score: (view, seat) => correctableScore("points", view, seat),
  carryOn: endIfWipedOut,
});

/** Salvage rigs fight over a scrapyard. The ids in comments, such as SY-A1, are those of its rules page. */
export const scrapyard: BattleRuleset<State, View> = {
  id: "scrapyard",
  name: GAME,
  setUp,
  rules: battleRules({
    stateSchema,
    view: (state, seat) => battleView(state, seat),
    deployment,
    actions: [move, shoot, endTurnAction(turns.endTurn)],
    events: [],
    aroundAction: endingWhenSpent(turns.endTurn),
    leaders: leadersOnScore,
  }),
  corrections,
  story,
  report: battleReport("hull"),
  forces,
  orders: [SHED_PLATE],
  attacks,
  planning,
};
