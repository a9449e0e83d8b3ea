import { memoised } from "../../../basics/memo.js";
import { arrivalsWithin } from "../../../board/paths.js";
import type { Square } from "../../../board/square.js";
import type { UnitTurn } from "../../../core/sketch.js";
import type { ActionKey } from "../../../forms/legal-actions.js";
import { mostSevere } from "../../../skirmish/sketching.js";
import { enemiesOf, unitTagged } from "../../../skirmish/units.js";
import { DECLARATION_RULES } from "../actions/declarations.js";
import { shotSpread } from "../attack/odds.js";
import { shotAt, whyNotShoot, whyOtherTargetForced } from "../attack/targets.js";
import { walkingRules } from "../movement/routes.js";
import { canSee } from "../movement/terrain.js";
import type { View } from "../state.js";
import { type Actor, actorOf } from "../unit.js";
import { bestBlow, gunHarm, profileOf, type UnitProfile } from "./matchup.js";

function turnOf(view: View, actor: Actor): UnitTurn<UnitProfile> {
  const profile = profileOf(view, actor, 0);
  const { size, step, whyNotStop } = walkingRules(view, actor, 0);
  // A unit never moves twice running, so that its turn reads as one purpose.
  const hasJustMoved = actor.at !== actor.turn.from && view.trails.at(-1)?.kind === "move";
  const arrivals = arrivalsWithin(size, [actor.at], hasJustMoved ? 0 : (profile.reach[0] ?? 0), step);
  const stops = arrivals
    .filter(({ at }) => at !== actor.at && !whyNotStop(at))
    .map(({ at, length }) => ({ to: at, moves: 0, length }));
  const enemies = enemiesOf(view, actor.seat);
  const hasFreeChoice = actor.pilot > 0 && !view.challenge;
  const movedTo = memoised((at: Square) => Object.assign({}, actor, { at }));
  const seenFrom = memoised((from: Square) => enemies.filter(({ at }) => canSee(view.scenario.map, from, at)));
  return {
    profile,
    stops,
    canFallBack: true,
    mayAttack(from, tag, style) {
      if (style === "melee" || hasFreeChoice) return true;
      return !whyOtherTargetForced(view, movedTo(from), unitTagged(view, tag), seenFrom(from));
    },
    attack(tag, style) {
      const target = unitTagged(view, tag);
      const victim = profileOf(view, actorOf(view, target), 1);
      const guns = actor.guns.filter((gun) => !whyNotShoot(view, actor, target, gun));
      const shot = mostSevere(
        guns.map((gun) => ({ gun, harm: gunHarm(gun, shotSpread(shotAt(view, actor, target, gun)), victim) })),
      );
      if (shot) return { form: "shoot", values: [actor.tag, tag, shot.gun.name] };
      const blow = style === "melee" ? bestBlow(profile, victim) : undefined;
      return blow && { form: "melee", values: [actor.tag, tag, blow.blade.name] };
    },
  };
}

/** The unit's turn as it is, and at Full Throttle. */
export function turnsOf(view: View, actor: Actor): UnitTurn<UnitProfile>[] {
  const { id, takeEffect } = DECLARATION_RULES["Full Throttle"];
  if (actor.turn.actionsLeft === 0 || actor.timed.includes("Full Throttle")) return [turnOf(view, actor)];
  const rushing = { ...actor, timed: [...actor.timed], turn: { ...actor.turn } };
  takeEffect(rushing, rushing.turn, 0);
  const throttle = (): ActionKey => ({ form: id, values: [actor.tag] });
  return [turnOf(view, actor), { ...turnOf(view, rushing), move: throttle, attack: throttle }];
}
