import { z } from "zod";
import { present } from "../../../basics/lists.js";
import { rollOne } from "../../../core/table.js";
import { markAttack } from "../../../skirmish/effects.js";
import { defineEvent } from "../../../skirmish/events.js";
import { heading, note } from "../../../text/lines.js";
import { fullName } from "../../../text/piece-names.js";
import { hopeless, initiativeSchema } from "../attack/checks.js";
import type { CalledShot } from "../attack/choices.js";
import { chanceToParry, shareTaken } from "../attack/odds.js";
import { type AttackOption, bestOption, optionsAgainst } from "../attack/options.js";
import { meleeName, strikeBlow } from "../attack/pools.js";
import { weaponsInReach } from "../attack/targets.js";
import { tellInitiative } from "../attack/wording.js";
import { COUNTER, FIRST_STRIKE } from "../data/orders.js";
import type { GameTable, Unit } from "../state.js";
import { weaponsInHand } from "../unit.js";
import { askForAttack } from "./asking.js";
import { declare, resolveBlow } from "./blows.js";
import { isInAction, rolled } from "./damage.js";
import { rollInitiative } from "./deadlock.js";
import { askForParry, parry } from "./parry.js";

function strikesAt({ state }: GameTable, unit: Unit, target: Unit): AttackOption[] {
  return optionsAgainst(target, weaponsInReach(state, unit, target), (weapon, aim) =>
    strikeBlow(unit, target, weapon, aim),
  );
}

/** The strike that the active player called, or the best left if its weapon or its part has gone since. */
function calledStrike(options: readonly AttackOption[], call: CalledShot | undefined): AttackOption | undefined {
  const called = options.find(({ weapon, blow }) => weapon.id === call?.weapon && blow.aim === call.aim);
  return called ?? (options.length > 0 ? bestOption(options) : undefined);
}

/** GS-C5, GS-C7. Says whether the target chose to parry, which costs it its counter-attack (GS-C6). */
function firstStrike(
  table: GameTable,
  unit: Unit,
  target: Unit,
  { weapon, blow }: AttackOption,
  initiative: number,
  counter: AttackOption | undefined,
): boolean {
  // A target that parries may fall back, and the arrow points to where it stood.
  const struck = { tag: target.tag, at: target.at };
  const parries = weaponsInHand(target).length > 0 ? chanceToParry(target, initiative) : 0;
  declare(table, "strike", unit, target, meleeName(weapon), blow, parries);
  const face = rollOne(table, `hit ${target.tag}`);
  const isHit = face >= blow.hit.needs;
  table.announce(rolled({ rolls: [{ check: blow.hit, faces: [face] }], isLast: !isHit, hits: 0 }));
  const counterWorth = counter ? shareTaken(counter.blow) * unit.points : 0;
  const guard = isHit ? askForParry(table, target, { blow, toBeat: initiative, counterWorth }) : undefined;
  const isParried = guard !== undefined && parry(table, { unit: target, weapon: guard }, { unit, weapon }, initiative);
  const dodge = guard ? hopeless("Dodge", "it tried to parry") : blow.dodge;
  const hits = isHit && !isParried ? resolveBlow(table, target, { ...blow, dodge }, true) : 0;
  markAttack(table.state, "melee", unit, struck, hits);
  return guard !== undefined;
}

export const initiativeRolled = defineEvent("initiative", {
  fields: { rolls: z.array(initiativeSchema), first: initiativeSchema },
  tell({ rolls, first }) {
    const unable = rolls.find(({ total }) => total > first.total);
    return [
      heading(`Melee: ${rolls.map(({ unit }) => fullName(unit)).join(" against ")}`),
      ...tellInitiative("Initiative", rolls, first.unit),
      ...(unable ? [note(`${unable.unit.tag} is unable to strike, so it can't be first.`)] : []),
    ];
  },
});

/** One exchange of a melee (GS-C3 to GS-C7). */
export function exchange(table: GameTable, active: Unit, other: Unit, call: CalledShot): void {
  const own = rollInitiative(table, active);
  const theirs = rollInitiative(table, other);
  const isBeaten = theirs.total > own.total && strikesAt(table, other, active).length > 0;
  const initiative = isBeaten ? theirs : own;
  const [first, second] = isBeaten ? [other, active] : [active, other];
  table.announce(initiativeRolled({ rolls: [own, theirs], first: initiative }));

  function strikeBy(unit: Unit, target: Unit): AttackOption | undefined {
    const options = strikesAt(table, unit, target);
    if (unit === active) return calledStrike(options, call);
    const asking = isBeaten
      ? { topic: FIRST_STRIKE, prompt: `${unit.tag} strikes ${target.tag} first. With what, and where?` }
      : { topic: COUNTER, prompt: `Does ${unit.tag} counter-attack ${target.tag}?`, decline: "Don't counter" };
    return askForAttack(table, unit, target, options, asking);
  }

  const opening = present(strikeBy(first, second), "a first strike");
  const intended = calledStrike(strikesAt(table, second, first), second === active ? call : undefined);
  if (firstStrike(table, first, second, opening, initiative.total, intended)) return;
  const counter = isInAction(table, first) && isInAction(table, second) ? strikeBy(second, first) : undefined;
  if (!counter) return;
  declare(table, "counter", second, first, meleeName(counter.weapon), counter.blow);
  markAttack(table.state, "melee", second, first, resolveBlow(table, first, counter.blow));
}
