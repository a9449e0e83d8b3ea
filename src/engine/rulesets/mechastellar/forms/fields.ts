import { formatInches } from "../../../board/inches.js";
import { formatSquare } from "../../../board/square.js";
import type { Field } from "../../../forms/form.js";
import { ownUnitField } from "../../../skirmish/pieces.js";
import { count, dotted } from "../../../text/words.js";
import type { Unit } from "../state.js";
import { type Actor, actorOf, whyNotAct } from "../unit.js";
import type { SeatView } from "../view.js";

interface ActorRules {
  readonly prompt: string;
  readonly none: string;
  whyNot?(actor: Actor): string | undefined;
  leadsTo?(actor: Actor): Field;
}

export function healthOf({ hpLeft, hp }: Pick<Unit, "hpLeft" | "hp">): string {
  return `${hpLeft} of ${hp} HP`;
}

export function turnLeft({ turn }: Actor): string {
  return `${count(turn.actionsLeft, "Action")} and ${formatInches(turn.inchesLeft)} of Move`;
}

/** The unit whose turn it is, or any that could take the next one. */
export function actorField(view: SeatView, { prompt, none, whyNot, leadsTo }: ActorRules): Field<Actor> {
  const actors = view.units.map((unit) => actorOf(view, unit));
  const active = actors.find(({ tag }) => tag === view.activation?.tag);
  const rules = {
    prompt,
    // In the middle of a turn no other unit can be meant, so its own reason is the one to give.
    none: (active && whyNot?.(active)) ?? none,
    leadsTo,
    whyNot: (actor: Actor) => whyNotAct(view, actor) ?? whyNot?.(actor),
  };
  return ownUnitField(actors, view.own.seat, rules, (actor) => ({
    note: dotted(formatSquare(actor.at), healthOf(actor), turnLeft(actor)),
  }));
}
