import { best, sum } from "../../../basics/lists.js";
import { type Destination, destinationField, type Mover, unitLandmark } from "../../../board/destinations.js";
import { INCHES_PER_SQUARE } from "../../../board/inches.js";
import { distance, formatSquare, isTouching } from "../../../board/square.js";
import type { Walk } from "../../../board/walking.js";
import { choiceOf, choose, type Description, type Field, type Filling, type Form } from "../../../forms/form.js";
import { fullName, nearestFirst, targetField, whyNotHostile } from "../../../skirmish/pieces.js";
import { dotted, percent } from "../../../text/words.js";
import type { Action } from "../actions.js";
import { chanceToInjure } from "../attack/odds.js";
import { bestWeapon, strikeAt, whyNotPay, yieldOf } from "../combat/targets.js";
import { advanceOf, bargesThrough, blockersOf, moveCost, movesLeft, movesOf } from "../movement/routes.js";
import { canBeFloored, FLOORING_CHANCE, idleUnits } from "../play/moving.js";
import type { Unit } from "../state.js";
import { speedOf } from "../unit.js";
import { measured, type SeatView } from "../view.js";
import { unitField, whyNotAble } from "./fields.js";

/** What the move costs, and the best attack that the SP left over would buy there. */
function describeMove(view: SeatView, unit: Unit, { to, length }: Walk): Omit<Description, "label" | "at"> {
  const cost = moveCost(unit, length);
  const moved = { ...unit, at: to, sp: unit.sp - cost };
  const enemies = nearestFirst(moved, blockersOf(view, unit));
  const attacks = enemies.flatMap((target) => {
    const weapon = bestWeapon(view, moved, target);
    return weapon ? [{ target, strike: strikeAt(view, moved, weapon, target) }] : [];
  });
  const attack = best(attacks, ({ strike }) => yieldOf(strike));
  const nearness = enemies.slice(0, 1).map((enemy) => -distance(to, enemy.at) / 1000);
  return {
    note: dotted(
      cost === 0 ? "free" : `${cost} SP`,
      measured(view, length * INCHES_PER_SQUARE),
      attack && `then ${percent(chanceToInjure(attack.strike))} to injure ${attack.target.tag}`,
    ),
    cost: Math.max(1, cost),
    merit: (attack ? yieldOf(attack.strike) * moved.sp : 0) + sum(nearness),
  };
}

function moverOf(view: SeatView, unit: Unit): Mover<Walk> {
  return {
    size: view.scenario.map,
    unit,
    ...movesOf(view, unit),
    landmarks: [
      ...view.units.filter(({ tag }) => tag !== unit.tag).map((each) => unitLandmark(each, each.seat === unit.seat)),
      ...view.wrecks,
    ],
    suggested: [...blockersOf(view, unit), ...(unit.ability === "Battle Mechanic" ? view.wrecks : [])].filter(
      ({ at }) => !isTouching(at, unit.at),
    ),
    describe({ intent, route }: Destination<Walk>) {
      const walk = route();
      const description = describeMove(view, unit, walk);
      return { ...description, note: dotted(intent && `to ${formatSquare(walk.to)}`, description.note) };
    },
  };
}

/** TMM-T5, TMM-X3. */
function whyNotMove(view: SeatView, unit: Unit): string | undefined {
  if (unit.shield?.isPaid) return `${unit.tag} is immobile in Phalanx Mode until your next turn.`;
  return movesLeft(unit) > 0 ? undefined : whyNotPay(view, unit, 1, "A move");
}

function whyBoxedIn(view: SeatView, unit: Unit): string | undefined {
  // One move settles nearly every case with a far smaller search.
  const canMove = [{ ...unit, sp: 1, freeMoves: 0 }, unit].some((each) => movesOf(view, each).routes.length > 0);
  return canMove ? undefined : `${unit.tag} is boxed in.`;
}

function* fillMove(view: SeatView): Filling<Action> {
  const unit = yield* choose(
    unitField(view, {
      prompt: "Move which unit?",
      none: "None of your units can move now.",
      whyNot: (each) => whyNotMove(view, each) ?? whyBoxedIn(view, each),
    }),
  );
  const destination = yield* choose(destinationField(moverOf(view, unit)));
  return { type: "move", unit: unit.tag, path: destination.route().path };
}

export function moveForm(view: SeatView): Form<Action> {
  return {
    id: "move",
    label: "Move",
    verb: "move",
    summary: "1 SP for each move of up to its Speed",
    fill: () => fillMove(view),
  };
}

function victimField(view: SeatView, unit: Unit): Field<Unit> {
  return targetField(view.units, unit, {
    prompt: `Barge ${unit.tag} through whom?`,
    none: `${unit.tag} has nobody to barge through.`,
    whyNot(target) {
      if (target.seat === unit.seat) return whyNotHostile(unit.seat, target);
      if (target.kind === "roy roy") return `${target.tag} is a roy roy, which can't be floored.`;
      if (!canBeFloored(view, target)) return `${target.tag} has already been barged this turn.`;
      if (bargesThrough(view, unit, target).length > 0) return undefined;
      const reach = measured(view, movesLeft(unit) * speedOf(unit));
      return `${unit.tag} can go ${reach}, which doesn't take it through ${target.tag} to a free square.`;
    },
    describe: (target) => ({ label: fullName(target), note: `${percent(FLOORING_CHANCE)} to floor it` }),
  });
}

function* fillBarge(view: SeatView): Filling<Action> {
  const unit = yield* choose(
    unitField(view, {
      prompt: "Which Heavy Brawler?",
      none: "No Heavy Brawler of yours can get through an enemy now.",
      whyNot: (each) => whyNotAble(each, "Heavy Brawler") ?? whyNotMove(view, each),
      leadsTo: (each) => victimField(view, each),
    }),
  );
  const target = yield* choose(victimField(view, unit));
  const ends = bargesThrough(view, unit, target).map((walk) => {
    const value = formatSquare(walk.to);
    return { value, label: value, at: walk.to, walk, ...describeMove(view, unit, walk) };
  });
  const { walk } = yield* choose(
    choiceOf(`Where does ${unit.tag} stop?`, ends, {
      kind: "square",
      usual: best(ends, ({ merit = 0 }) => merit),
    }),
  );
  return { type: "move", unit: unit.tag, path: walk.path };
}

/** TMM-X2. */
export function bargeForm(view: SeatView): Form<Action> {
  return {
    id: "barge",
    label: "Barge",
    verb: "use",
    summary: "Make a full move through an enemy, and try to floor it",
    fill: () => fillBarge(view),
  };
}

function* fillAdvanceAll(view: SeatView): Filling<Action> {
  const flatOut = { value: "flat out", label: "Flat out", note: "as far as each one's SP go" } as const;
  const once = { value: "one move", label: "One move each", note: "all but the last lose their other SP" } as const;
  const canAdvance = idleUnits(view).some((unit) => advanceOf(view, unit, unit.sp));
  const paces = canAdvance ? [flatOut, once] : [];
  const { value } = yield* choose(
    choiceOf("Advance how far?", paces, {
      none: "Every unit has already acted, or can get no nearer to the enemy.",
      usual: flatOut,
      aliases: (pace) => (pace === once ? ["1", "1 move", pace.label] : []),
    }),
  );
  return { type: "advance all", pace: value };
}

export function advanceAllForm(view: SeatView): Form<Action> {
  return {
    id: "all",
    label: "Advance all",
    verb: "move",
    summary: "Each unit that has not acted takes its turn by heading for the enemy",
    fill: () => fillAdvanceAll(view),
  };
}
