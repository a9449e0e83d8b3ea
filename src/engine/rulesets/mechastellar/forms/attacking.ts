import { best, present } from "../../../basics/lists.js";
import type { Walk } from "../../../board/walking.js";
import { choose, type Description, type Field, type Filling, type Form, optionsOf } from "../../../forms/form.js";
import { fullName, nearestFirst, targetField, whyNotHostile } from "../../../skirmish/pieces.js";
import { enemiesOf } from "../../../skirmish/views.js";
import { dotted } from "../../../text/words.js";
import type { Action } from "../actions.js";
import {
  bestMelee,
  bestShot,
  bladesOf,
  chargeAt,
  meleeProspect,
  type Prospect,
  shotProspect,
  whyNotFight,
} from "../combat/prospects.js";
import { whyNotLoaded, whyNotShoot } from "../combat/targets.js";
import { type Blade, weaponNames } from "../data/weapons.js";
import { pilotName } from "../forces/design.js";
import { approachesOf } from "../movement/routes.js";
import type { Unit } from "../state.js";
import { type Actor, actorOf } from "../unit.js";
import type { SeatView } from "../view.js";
import { chargeCaution } from "./cautions.js";
import { actorField } from "./fields.js";

function describeTarget(target: Unit, prospect: Prospect | undefined): Description {
  const { chance, merit, note, weapon } = present(prospect, `an attack on ${target.tag}`);
  return { label: fullName(target), note: dotted(note, weapon.name), chance, merit, at: target.at };
}

function weaponField<Weapon extends Blade>(
  weapons: readonly Weapon[],
  weigh: (weapon: Weapon) => Prospect,
  whyNot?: (weapon: Weapon) => string | undefined,
): Field<Weapon> {
  const field: Field<Weapon> = {
    kind: "weapon",
    prompt: "With which weapon?",
    candidates: weapons,
    whyNot,
    value: ({ name }) => name,
    aliases: weaponNames,
    describe(weapon) {
      const { note, merit } = weigh(weapon);
      return { label: weapon.name, note, merit };
    },
  };
  return { ...field, usual: best(optionsOf(field), (weapon) => weigh(weapon).merit) };
}

/** A weapon that is ready to fire knows best why it has no shot. */
function whyNoShot(view: SeatView, actor: Actor, target: Unit): string | undefined {
  const loaded = actor.guns.filter((gun) => !whyNotLoaded(actor, gun));
  const reasons = (loaded.length > 0 ? loaded : actor.guns).map((gun) => whyNotShoot(view, actor, target, gun));
  return reasons.includes(undefined) ? undefined : reasons.at(-1);
}

/** In the middle of a turn, says what stops a shot at the nearest enemy. */
function noShotReason(view: SeatView): string {
  const unit = view.units.find(({ tag }) => tag === view.activation?.tag);
  const [nearest] = unit ? nearestFirst(unit, enemiesOf(view, unit.seat)) : [];
  return (unit && nearest && whyNoShot(view, actorOf(view, unit), nearest)) ?? "No unit that may act now has a shot.";
}

function* fillShoot(view: SeatView): Filling<Action> {
  const leadsTo = (actor: Actor): Field<Unit> =>
    targetField(view.units, actor, {
      prompt: `${actor.tag} shoots what?`,
      none: `${actor.tag} has no shot.`,
      whyNot: (target) => whyNoShot(view, actor, target),
      describe: (target) => describeTarget(target, bestShot(view, actor, target)),
    });
  const none = noShotReason(view);
  const actor = yield* choose(actorField(view, { prompt: "Who shoots?", none, leadsTo }));
  const target = yield* choose(leadsTo(actor));
  const gun = yield* choose(
    weaponField(
      actor.guns,
      (each) => shotProspect(view, actor, target, each),
      (each) => whyNotShoot(view, actor, target, each),
    ),
  );
  return { type: "shoot", unit: actor.tag, target: target.tag, weapon: gun.name };
}

export function shootForm(view: SeatView): Form<Action> {
  return {
    id: "shoot",
    label: "Shoot",
    verb: "attack",
    summary: "1 Action",
    fill: () => fillShoot(view),
  };
}

/** For a target that the form has already allowed. */
function chargeTo(view: SeatView, actor: Actor, approaches: readonly Walk[], target: Unit): Walk {
  const charge = chargeAt(view, actor, approaches, target);
  return present(typeof charge === "string" ? undefined : charge, `a way to ${target.tag}`);
}

function* fillMelee(view: SeatView): Filling<Action> {
  function leadsTo(actor: Actor): Field<Unit> {
    const approaches = approachesOf(view, actor);
    return targetField(view.units, actor, {
      prompt: `${actor.tag} fights what?`,
      none: `${actor.tag} has nobody to fight.`,
      whyNot(target) {
        const charge = chargeAt(view, actor, approaches, target);
        return typeof charge === "string" ? charge : undefined;
      },
      describe(target) {
        const { to } = chargeTo(view, actor, approaches, target);
        return describeTarget(target, bestMelee(view, { ...actor, at: to }, target));
      },
    });
  }
  const none = "No unit that may act now can reach an enemy to fight.";
  const actor = yield* choose(actorField(view, { prompt: "Who attacks?", none, whyNot: whyNotFight, leadsTo }));
  const target = yield* choose(leadsTo(actor));
  const { to, path } = chargeTo(view, actor, approachesOf(view, actor), target);
  const blade = yield* choose(
    weaponField(bladesOf(actor), (each) => meleeProspect(view, { ...actor, at: to }, target, each)),
  );
  return { type: "melee", unit: actor.tag, target: target.tag, weapon: blade.name, path };
}

export function meleeForm(view: SeatView): Form<Action> {
  return {
    id: "melee",
    label: "Melee",
    verb: "melee",
    summary: "Free once a turn, moving into contact if need be",
    fill: () => fillMelee(view),
    caution: (action) => chargeCaution(view, action),
  };
}

/** MST-RND-6, MST-RND-7, for either of the pair. */
export function whyNotDuel({ isRoundFresh, challenge }: SeatView, { tag, pilot }: Unit): string | undefined {
  if (!isRoundFresh || challenge) return "A round has one Challenge, made before any unit acts.";
  return pilot > 0 ? undefined : `${tag} has a basic pilot, and a Challenge needs two who are Skilled or Ace.`;
}

function* fillChallenge(view: SeatView): Filling<Action> {
  const whyNot = (unit: Unit): string | undefined => whyNotDuel(view, unit);
  const leadsTo = (actor: Actor): Field<Unit> =>
    targetField(view.units, actor, {
      prompt: `${actor.tag} challenges whom?`,
      none: "There is nobody to challenge.",
      whyNot: (target) => whyNotHostile(actor.seat, target) ?? whyNot(target),
      describe: (target) => ({ label: fullName(target), note: `${pilotName(target.pilot)} pilot` }),
    });
  const none = "A Challenge opens a round, and needs a Skilled or Ace pilot on each side.";
  const actor = yield* choose(actorField(view, { prompt: "Who makes the Challenge?", none, whyNot, leadsTo }));
  const target = yield* choose(leadsTo(actor));
  return { type: "challenge", unit: actor.tag, target: target.tag };
}

export function challengeForm(view: SeatView): Form<Action> {
  return {
    id: "challenge",
    label: "Challenge",
    verb: "use",
    summary: "Free as a round opens: two pilots must attack each other",
    urgent: true,
    fill: () => fillChallenge(view),
  };
}
