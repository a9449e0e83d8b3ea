import { present, range } from "../../../basics/lists.js";
import {
  type Choice,
  choiceOf,
  choose,
  type Description,
  type Field,
  type Filling,
  type Form,
} from "../../../forms/form.js";
import { fullName, nearestFirst, targetField } from "../../../skirmish/pieces.js";
import { activeUnit, enemiesOf } from "../../../skirmish/views.js";
import { allNamed } from "../../../text/names.js";
import { unknownName } from "../../../text/unclear-name.js";
import { count, quoted } from "../../../text/words.js";
import type { Action, Shot } from "../actions.js";
import { missileVolleys, type Volley, volleysOf } from "../attack/weapons.js";
import { salvosOf } from "../combat/missiles.js";
import { targetsOf, whyNotAim } from "../combat/targets.js";
import type { Unit } from "../state.js";
import { gunsOf, packsOf } from "../unit.js";
import type { SeatView } from "../view.js";
import { unitField, whyNotFire } from "./fields.js";
import { describeGuns, describeSalvos, describeVolley, usualPacks } from "./volleys.js";

export function whyNotAttack(view: SeatView, unit: Unit): string | undefined {
  return (
    whyNotFire(view, unit) ?? (volleysOf(unit).length > 0 ? undefined : `${unit.tag} has no guns or missiles left.`)
  );
}

function aimField(view: SeatView, unit: Unit, describe: (target: Unit) => Omit<Description, "label">): Field<Unit> {
  return targetField(view.units, unit, {
    prompt: `${unit.tag} attacks what?`,
    none: `${unit.tag} has no shot.`,
    whyNot: (target) => whyNotAim(view, unit, target),
    describe: (target) => ({ label: fullName(target), at: target.at, ...describe(target) }),
  });
}

/** The panel offers only `listed`, so that it seldom has to ask. Any of the unit's weapons can be typed. */
function weaponField(view: SeatView, unit: Unit, listed: readonly Volley[], target: Unit): Field<Volley> {
  return {
    kind: "weapon",
    prompt: "With what?",
    candidates: listed,
    usual: listed[0],
    value: ({ name }) => name,
    aliases: ({ aliases }) => aliases,
    // Without merits they stay in order, so the one that the target's note described comes first.
    describe: (volley) => ({ label: volley.name, ...describeVolley(view, unit, volley, target), merit: undefined }),
    read(text) {
      const volleys = volleysOf(unit);
      const [volley] = allNamed(text, volleys, ({ name, aliases }) => [name, ...aliases]);
      if (volley) return volley;
      const names = volleys.map(({ name }) => name);
      throw unknownName(text, `${unit.tag} has no ${quoted(text)} to fire.`, "Try", names);
    },
  };
}

function* choosePacks(view: SeatView, unit: Unit, target: Unit): Filling<number> {
  return yield* choose<number>({
    kind: "number",
    prompt: `How many of its ${count(packsOf(unit), "pack")}?`,
    candidates: range(1, packsOf(unit)),
    usual: usualPacks(unit),
    value: String,
    aliases: (packs) => [count(packs, "pack")],
    describe: (packs) => ({
      label: count(packs, "pack"),
      note: describeSalvos(view, unit, salvosOf(unit, { launchers: 0, packs }), target).note,
    }),
  });
}

function whyNotAimAtNearest(view: SeatView, unit: Unit): string | undefined {
  const [nearest] = nearestFirst(unit, enemiesOf(view, unit.seat));
  return nearest && whyNotAim(view, unit, nearest);
}

function* fillAttack(view: SeatView, none: string, listedFor: (unit: Unit) => Volley[]): Filling<Action> {
  const leadsTo = (unit: Unit): Field<Unit> =>
    aimField(view, unit, (target) => describeVolley(view, unit, present(listedFor(unit)[0], "a weapon"), target));
  const whyNot = (unit: Unit): string | undefined =>
    whyNotAttack(view, unit) ?? (listedFor(unit).length > 0 ? undefined : `${unit.tag} has no missiles.`);
  const active = activeUnit(view);
  const reason = active && (whyNot(active) ?? whyNotAimAtNearest(view, active));
  const unit = yield* choose(unitField(view, { prompt: "Who attacks?", none: reason ?? none, whyNot, leadsTo }));
  const target = yield* choose(leadsTo(unit));
  const { guns, launchers, hasSwarms } = yield* choose(weaponField(view, unit, listedFor(unit), target));
  if (guns.length > 0) return { type: "fire", unit: unit.tag, shots: guns.map((gun) => ({ gun, target: target.tag })) };
  const packs = hasSwarms ? yield* choosePacks(view, unit, target) : 0;
  return { type: "launch", unit: unit.tag, target: target.tag, launchers, packs };
}

export function fireForm(view: SeatView): Form<Action> {
  return {
    id: "fire",
    label: "Fire",
    verb: "attack",
    summary: "1 action: every gun at one target",
    fill: () => fillAttack(view, "None of your units has a shot now.", (unit) => volleysOf(unit).slice(0, 1)),
  };
}

export function launchForm(view: SeatView): Form<Action> {
  return {
    id: "launch",
    label: "Launch",
    verb: "attack",
    summary: "1 action: missiles land in the End Phase",
    fill: () => fillAttack(view, "None of your units can launch missiles now.", missileVolleys),
  };
}

function* fillSplitFire(view: SeatView): Filling<Action> {
  function whyNot(unit: Unit): string | undefined {
    if (gunsOf(unit).length < 2) return `${unit.tag} needs two guns to split its fire.`;
    return whyNotFire(view, unit) ?? (targetsOf(view, unit).length > 0 ? undefined : `${unit.tag} has no shot.`);
  }
  const unit = yield* choose(
    unitField(view, { prompt: "Who fires?", none: "No unit can split its fire now.", whyNot }),
  );
  const guns = gunsOf(unit);
  const shots: Shot[] = [];
  for (const [index, gun] of guns.entries()) {
    const targets = targetsOf(view, unit).map(
      (target): Choice => ({
        value: target.tag,
        label: fullName(target),
        at: target.at,
        ...describeGuns(unit, [gun], target),
      }),
    );
    const hold = { value: "hold", label: "Hold fire" };
    const canHold = shots.length > 0 || index < guns.length - 1;
    const choice = yield* choose(
      choiceOf(`Gun ${index + 1} (Class ${gun}) fires at what?`, canHold ? [...targets, hold] : targets),
    );
    if (choice !== hold) shots.push({ gun, target: choice.value });
  }
  return { type: "fire", unit: unit.tag, shots };
}

/** MA-F2. */
export function splitFireForm(view: SeatView): Form<Action> {
  return {
    id: "split",
    label: "Split fire",
    verb: "use",
    summary: "1 action: a target for each gun",
    fill: () => fillSplitFire(view),
  };
}
