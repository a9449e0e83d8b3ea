import type { Idea, Outlook } from "../../../tactics.js";
import { repairChance } from "../combat/odds.js";
import { routesOf } from "../movement/routes.js";
import type { Unit } from "../state.js";
import { enemiesOf, isShutDown, packsOf, waitingUnits } from "../unit.js";
import type { PlayerView } from "../view.js";
import { followUp, type Opening, openingsOf } from "./attacks.js";
import type { Lore } from "./lore.js";
import { matchUp } from "./match-ups.js";
import { bestMove, shotsFrom } from "./moves.js";
import { prospectsOf } from "./places.js";
import { PACK_WORTH } from "./shots.js";
import { type Situation, situationOf } from "./worth.js";

/** Repairing, and readying swarms against the missiles in flight. */
function selfCare({ worth, isLastRound }: Situation, unit: Unit): Idea[] {
  const ideas: Idea[] = [];
  if (unit.knockouts.length > 0) {
    const gain = repairChance(unit) * (worth({ ...unit, knockouts: unit.knockouts.slice(1) }) - worth(unit));
    ideas.push({ form: "repair", values: [unit.tag], worth: gain });
  }
  if (packsOf(unit) > 0 && !unit.isReadied && !isShutDown(unit)) {
    const gain = worth({ ...unit, isReadied: true }) - worth(unit) - (isLastRound ? 0 : PACK_WORTH);
    ideas.push({ form: "swarms", values: [unit.tag], worth: gain });
  }
  return ideas.filter((idea) => idea.worth > 0);
}

/** Each idea is worth what it and the unit's next action would gain over doing nothing. */
function ideasOfUnit(situation: Situation, unit: Unit, _outlook: Outlook): Idea[] {
  const { view } = situation;
  const matchUps = enemiesOf(view, unit.seat).map((enemy) => matchUp(situation, unit, enemy));
  const openings = openingsOf(situation, unit, matchUps);
  const hasTwo = unit.actionsLeft > 1;
  const ground = prospectsOf(situation, unit, matchUps);
  const here = ground(unit.at);
  const shotFrom = shotsFrom(situation, unit, matchUps);
  const routes = unit.knockouts.length > 0 ? [] : routesOf(view, unit, 1);

  const attack = (opening: Opening): Idea => ({
    form: opening.form,
    values: opening.values,
    worth: opening.gain + (hasTwo ? followUp(opening, openings) : 0),
  });
  const bestGain = hasTwo ? Math.max(0, ...openings.map(({ gain }) => gain)) : 0;
  const isOutOfTheFight = hasTwo && routes.length > 0 && openings.length === 0 && !routes.some(shotFrom);
  const moves = bestMove(
    unit,
    isOutOfTheFight ? routesOf(view, unit) : routes,
    (route) => ground(route.to) - here + (route.actions < unit.actionsLeft ? shotFrom(route) : 0),
  );
  const care = selfCare(situation, unit).map((idea) => ({ ...idea, worth: idea.worth + bestGain }));
  return [...openings.map(attack), ...moves, ...care];
}

export function ideasFor(lore: Lore, view: PlayerView, outlook: Outlook): Idea[] {
  const situation = situationOf(lore, view);
  const { active } = view.turn;
  const units = waitingUnits(view, view.own.seat).filter(({ tag }) => active === undefined || tag === active);
  return [...units.flatMap((unit) => ideasOfUnit(situation, unit, outlook)), { form: "end", values: [], worth: 0 }];
}
