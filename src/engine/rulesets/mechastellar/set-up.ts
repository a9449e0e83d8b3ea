import { z } from "zod";
import { remove } from "../../basics/lists.js";
import { type Seat, sideName } from "../../basics/seat.js";
import { FACINGS, formatFacing } from "../../board/facing.js";
import { formatSquare, type Square, squareSchema } from "../../board/square.js";
import type { Progress } from "../../core/ruleset.js";
import { rollOff } from "../../core/table.js";
import { choose, type Field } from "../../forms/form.js";
import type { AnyActionDefinition } from "../../skirmish/actions/definition.js";
import { ownUnitField, squareField } from "../../skirmish/actions/fields.js";
import { newBattle, opponentOf, sideOf } from "../../skirmish/battle.js";
import { defineEvent } from "../../skirmish/events.js";
import { askAbout } from "../../skirmish/questions.js";
import { finishPlacing, PLACE_LISTING, placeInPlan } from "../../skirmish/set-up/by-hand.js";
import { type Deployment, deployInTurn, enlistEach, putDown, showForces } from "../../skirmish/set-up/deployment.js";
import { forward } from "../../skirmish/set-up/edges.js";
import { plainSetUp, pointsWithin } from "../../skirmish/set-up/options.js";
import { battleProgress, turnOrder } from "../../skirmish/turns/turn-order.js";
import { tagged, takeTag, unitsOf } from "../../skirmish/units.js";
import { note } from "../../text/lines.js";
import { fullName, uncutName } from "../../text/piece-names.js";
import { dotted } from "../../text/words.js";
import { defineAction } from "./actions/acting.js";
import type { Design } from "./data/design.js";
import { D10, DEPLOYMENT_GAP } from "./data/figures.js";
import { MAPS } from "./data/maps.js";
import { GAME, MISSIONS, POINTS } from "./data/missions.js";
import { FINAL_FACING } from "./data/orders.js";
import { ROSTER } from "./data/roster.js";
import { BLADES, GUNS } from "./data/weapons.js";
import { forces } from "./forces/builder.js";
import { designOf, type Force, profileOf, recruitSchema, startingMomentum } from "./forces/design.js";
import { summaryOf } from "./forces/profiles.js";
import { rowsOpenTo, scatterZone, startingSquares, suggestedSquare } from "./movement/starts.js";
import { groundNote } from "./movement/terrain.js";
import type { GameTable, SeatView, State, Unit, View } from "./state.js";
import { describeRollOff, rollOffSchema, turns } from "./turns.js";
import { safestFacing } from "./unit.js";

export const setUp = plainSetUp(
  { game: GAME, takes: ["points"], missions: MISSIONS, maps: MAPS },
  (chosen, options): State => {
    const points = pointsWithin(POINTS, options.points, GAME);
    const tables = { roster: [...ROSTER], guns: Object.values(GUNS), blades: Object.values(BLADES) };
    const side = { momentum: 0, spent: 0, commandsUsed: [] };
    return { ...newBattle({ ...chosen, points, ...tables }, side), isRoundFresh: true };
  },
);

/** A new unit for a plan, on the square that Sortie suggests. */
export function newUnit(state: State, design: Design, seat: Seat): Unit {
  const arriving = { ...design, seat };
  return {
    ...arriving,
    tag: takeTag(state.sides, seat, design.name),
    at: suggestedSquare(state, arriving, startingSquares(state, arriving), sideOf(state, seat).plan),
    facing: forward(seat),
    hpLeft: design.hp,
    hasActivated: false,
    emptied: [],
    timed: [],
  };
}

/** Puts down one unit, and passes the turn to place if the opponent has any left (MST-SET-4). */
function scatter(table: GameTable, unit: Unit, at: Square): void {
  const { state } = table;
  const side = sideOf(state, unit.seat);
  remove(side.plan, unit);
  putDown(table, unit.seat, [{ ...unit, at }]);
  if (side.plan.length === 0) side.stage = "deployed";
  if (sideOf(state, opponentOf(unit.seat)).plan.length > 0) state.turn.seat = opponentOf(unit.seat);
}

/** Places for each side that leaves it to Sortie, until a player is needed. Returns whether all are now down. */
function scatterInTurn(table: GameTable): boolean {
  const { state } = table;
  const { seat } = state.turn;
  const { stage, plan } = sideOf(state, seat);
  const [unit] = plan;
  if (!unit || stage === "placing") return !unit;
  scatter(table, unit, suggestedSquare(state, unit, scatterZone(state, seat), unitsOf(state, seat)));
  return scatterInTurn(table);
}

/** MST-SET-3, MST-DEC-6. */
function settleFacings(table: GameTable): void {
  const { state } = table;
  for (const unit of turnOrder(state).flatMap((seat) => unitsOf(state, seat))) {
    unit.facing = askAbout(table, unit, {
      topic: FINAL_FACING,
      prompt: `Both forces are down. Which way does ${fullName(unit)} face? Attacks from behind get 2 more dice.`,
      choices: FACINGS.map((facing) => ({ value: facing, label: formatFacing(facing), answer: facing })),
      byOrder: (setting) => (setting === "edge" ? forward(unit.seat) : safestFacing(state, unit)),
    });
  }
}

/** MST-SET-2. */
function homeField(view: SeatView, unit: Unit): Field<Square> {
  const { map } = view.scenario;
  const friendAt = (at: Square): Unit | undefined => view.own.plan.find((other) => other.at === at && other !== unit);
  return squareField(map, startingSquares(view, unit), {
    prompt: `Where does ${unit.tag} start?`,
    elsewhere: `${unit.tag} has Sensors ${unit.sensors}", so it starts in your first ${rowsOpenTo(view, unit)} rows, and not on a building.`,
    whyNot(at) {
      const friend = friendAt(at);
      if (!friend || startingSquares(view, friend).includes(unit.at)) return undefined;
      return () => `${friend.tag} is there, and its Sensors are too short for it to swap. Move it first.`;
    },
    note: (at) =>
      dotted(
        groundNote(map, at),
        at === unit.at && "where it is now",
        friendAt(at) && `swaps with ${friendAt(at)?.tag}`,
      ),
  });
}

/** MST-SET-4. */
function scatterField(view: SeatView, unit: Unit): Field<Square> {
  const { map } = view.scenario;
  return squareField(map, scatterZone(view, unit.seat), {
    prompt: `Where does ${unit.tag} start?`,
    elsewhere: `${unit.tag} needs a free square that is more than ${DEPLOYMENT_GAP}" from every enemy that could see it.`,
    note: (at) => groundNote(map, at),
  });
}

/** Where units are placed one at a time, a side waits for its turn to place one (MST-SET-4). */
function mayPlace({ scenario, sides, turn, own }: SeatView): boolean {
  return !scenario.mission.isScattered || (sides.every(({ hasForce }) => hasForce) && turn.seat === own.seat);
}

const place = defineAction("place", {
  ...PLACE_LISTING,
  isListed: mayPlace,
  fields: { unit: z.string(), at: squareSchema },
  *fill(view) {
    const { isScattered } = view.scenario.mission;
    const rules = { prompt: "Place which unit?", none: "You have no units to place.", hasEveryUnit: false };
    const unit = yield* choose(
      ownUnitField(view.own.plan, view.own.seat, rules, (each) => ({
        note: isScattered ? profileOf(each) : formatSquare(each.at),
      })),
    );
    return { unit: unit.tag, at: yield* choose(isScattered ? scatterField(view, unit) : homeField(view, unit)) };
  },
  perform(table, { unit, at }, seat) {
    const { plan } = sideOf(table.state, seat);
    if (table.state.scenario.mission.isScattered) scatter(table, tagged(plan, unit), at);
    else placeInPlan(plan, unit, at);
  },
});

const finish: AnyActionDefinition<State, SeatView> = {
  ...finishPlacing,
  isListed: mayPlace,
  form(view) {
    const form = finishPlacing.form(view);
    return view.scenario.mission.isScattered ? { ...form, summary: "Sortie places the rest of your units" } : form;
  },
};

const rolledToDeploy = defineEvent("rolled to deploy", {
  fields: { roll: rollOffSchema },
  tell: ({ roll }) => [note(dotted(`${sideName(opponentOf(roll.winner))} deploys first`, describeRollOff(roll)))],
});

/** MST-SET-3, MST-SET-5. */
function whoDeploysFirst(table: GameTable): Seat {
  const sizes = table.state.sides.map(({ plan }) => plan.length);
  if (new Set(sizes).size > 1) return sizes.indexOf(Math.max(...sizes));
  const roll = rollOff(table, "deployment", sizes.length, D10);
  table.announce(rolledToDeploy({ roll }));
  return opponentOf(roll.winner);
}

export const deployment: Deployment<State, SeatView, Force> = {
  forceSchema: z.array(recruitSchema),
  readyForm: forces.readyForm,
  enlist: enlistEach((state, recruit, seat) => newUnit(state, designOf(recruit), seat)),
  reveal(table) {
    const { state } = table;
    // Starting Momentum would betray a force's pilots, so it is counted only now.
    for (const side of state.sides) side.momentum = startingMomentum(side.plan);
    showForces(
      table,
      (unit) => dotted(uncutName(unit), summaryOf(unit)),
      ({ momentum }) => `${momentum} Momentum`,
    );
    state.first = whoDeploysFirst(table);
    state.turn.seat = state.first;
  },
  placing: [place, finish],
  // MST-SET-3, MST-SET-4.
  deploy: (table) =>
    table.state.scenario.mission.isScattered
      ? scatterInTurn(table)
      : deployInTurn(table, turnOrder(table.state), putDown),
  beginBattle(table) {
    settleFacings(table);
    turns.beginBattle(table);
  },
  events: [rolledToDeploy],
};

export function progressOf(view: View): Progress {
  const progress = battleProgress(view, view.scenario.mission.isScattered ? [view.turn.seat] : turnOrder(view));
  const isFacing = view.round === 0 && view.sides.every(({ isDeployed }) => isDeployed);
  return isFacing ? { ...progress, headline: "Final facings" } : progress;
}
