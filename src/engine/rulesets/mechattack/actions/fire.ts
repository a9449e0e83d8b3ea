import { z } from "zod";
import { present } from "../../../basics/lists.js";
import { type Reason, reasonIf } from "../../../basics/refusal.js";
import { type Choice, choiceOf, choose } from "../../../forms/form.js";
import { targetField } from "../../../skirmish/actions/fields.js";
import type { TargetChoices } from "../../../skirmish/actions/targeted-action.js";
import { namedSchema } from "../../../skirmish/battle.js";
import { markAttack } from "../../../skirmish/effects.js";
import { defineEvent } from "../../../skirmish/events.js";
import { activeUnit, enemiesOf, nearestFirst, tagged } from "../../../skirmish/units.js";
import { note, text } from "../../../text/lines.js";
import { fullName, named } from "../../../text/piece-names.js";
import { count } from "../../../text/words.js";
import { salvosOf, strikeJoined } from "../attack/missiles.js";
import { ballistic, DICE_PER_PACK } from "../attack/pools.js";
import { targetsOf, whyNotAim } from "../attack/targets.js";
import { missileVolleys, type Volley, volleysOf } from "../attack/weapons.js";
import { resolveAttack } from "../combat/damage.js";
import { type SeatView, strikeSchema, type Unit } from "../state.js";
import { gunsOf, spendPacks } from "../unit.js";
import { defineTargetedAction, defineUnitAction, spend, whyNotFire } from "./acting.js";
import { choosePacks, describeGuns, describeVolley, weaponField, whyNotAttack } from "./volleys.js";

/** How an attack is chosen: the unit, its target, and then its weapon. `listedFor` gives the volleys that the panel offers. */
function volleyChoices(none: string, listedFor: (unit: Unit) => Volley[]): TargetChoices<SeatView, Unit, Unit> {
  const whyNot = (view: SeatView, unit: Unit): Reason | undefined =>
    whyNotAttack(view, unit) ?? reasonIf(listedFor(unit).length === 0, () => `${unit.tag} has no missiles.`);
  return {
    prompt: "Who attacks?",
    none(view) {
      const active = activeUnit(view);
      if (!active) return none;
      const [nearest] = nearestFirst(active, enemiesOf(view, active.seat));
      return whyNot(view, active) ?? (nearest && whyNotAim(view, active, nearest)) ?? none;
    },
    whyNot,
    leadsTo: (view, unit) =>
      targetField(view.units, unit, {
        prompt: `${unit.tag} attacks what?`,
        none: `${unit.tag} has no shot.`,
        whyNot: (target) => whyNotAim(view, unit, target),
        describe: (target) => ({
          label: fullName(target),
          at: target.at,
          ...describeVolley(view, unit, present(listedFor(unit)[0], "a weapon"), target),
        }),
      }),
    // Any weapon can be typed into either form, so either can end in either action.
    *fill(view, unit, target) {
      const { guns, launchers, hasSwarms } = yield* choose(weaponField(view, unit, listedFor(unit), target));
      if (guns.length > 0) return fire.of({ unit: unit.tag, shots: guns.map((gun) => ({ gun, target: target.tag })) });
      const packs = hasSwarms ? yield* choosePacks(view, unit, target) : 0;
      return launch.of({ unit: unit.tag, target: target.tag, launchers, packs });
    },
  };
}

/** MA-F1, MA-F2. Targets are declared first, so a gun whose target has gone is wasted. */
export const fire = defineUnitAction("fire", {
  id: "fire",
  label: "Fire",
  verb: "attack",
  summary: "1 action: every gun at one target",
  ...volleyChoices("None of your units has a shot now.", (unit) => volleysOf(unit).slice(0, 1)),
  // A gun is named by its Class.
  fields: { shots: z.array(z.object({ gun: z.int(), target: z.string() })) },
  perform(table, unit, { shots }) {
    const { units } = table.state;
    spend(table, unit);
    const declared = shots.map(({ gun, target }) => ({ gun, target: tagged(units, target) }));
    const hitsOn = new Map<Unit, number>();
    for (const { gun, target } of declared) {
      if (!units.includes(target)) continue;
      hitsOn.set(target, (hitsOn.get(target) ?? 0) + resolveAttack(table, unit, ballistic(unit.crew, gun), target));
    }
    for (const [target, hits] of hitsOn) markAttack(table.state, "shot", unit, target, hits);
  },
});

/** MA-F2. */
export const splitFire = fire.variant({
  id: "split",
  label: "Split fire",
  verb: "use",
  summary: "1 action: a target for each gun",
  prompt: "Who fires?",
  none: "No unit can split its fire now.",
  whyNot: (view, unit) =>
    reasonIf(gunsOf(unit).length < 2, () => `${unit.tag} needs two guns to split its fire.`) ??
    whyNotFire(view, unit) ??
    reasonIf(targetsOf(view, unit).length === 0, () => `${unit.tag} has no shot.`),
  *fill(view, unit) {
    const guns = gunsOf(unit);
    const shots: { gun: number; target: string }[] = [];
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
    return { shots };
  },
});

const launched = defineEvent("launched", {
  fields: { unit: namedSchema, target: namedSchema, kind: strikeSchema.shape.kind, dice: z.int() },
  tell({ unit, target, kind, dice }) {
    const missiles = kind === "swarm" ? count(dice / DICE_PER_PACK, "swarm pack") : "guided missiles";
    return [
      text(`${fullName(unit)} launches ${missiles} at ${fullName(target)}.`),
      note(`They land when the round ends, with ${dice} dice.`),
    ];
  },
});

/** MA-L1. */
export const launch = defineTargetedAction("launch", {
  id: "launch",
  label: "Launch",
  verb: "attack",
  summary: "1 action: missiles land in the End Phase",
  ...volleyChoices("None of your units can launch missiles now.", missileVolleys),
  fields: { launchers: z.int(), packs: z.int() },
  perform(table, unit, target, action) {
    const { strikes } = table.state;
    const firer = { ...named(unit), seat: unit.seat, crew: unit.crew, at: unit.at };
    spend(table, unit);
    spendPacks(unit, action.packs);
    for (const salvo of salvosOf(unit, action)) {
      const joined = strikeJoined(strikes, unit, target, salvo.kind);
      if (joined) joined.dice += salvo.dice;
      else strikes.push({ firer, target: target.tag, ...salvo });
      table.announce(launched({ unit, target, ...salvo }));
    }
  },
  events: [launched],
});
