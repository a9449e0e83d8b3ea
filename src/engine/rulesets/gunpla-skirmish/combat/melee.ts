import { present } from "../../../basics/lists.js";
import { leaveTrail } from "../../../board/trails.js";
import { rollOne } from "../../../core/table.js";
import type { Call } from "../actions.js";
import { hopeless } from "../attack/checks.js";
import { chanceToParry, shareTaken } from "../attack/odds.js";
import { meleeName, strikeBlow } from "../attack/pools.js";
import { COUNTER, FIRST_STRIKE } from "../data/orders.js";
import type { BattleTable } from "../events.js";
import type { Unit } from "../state.js";
import { weaponsInHand } from "../unit.js";
import { declare, resolveBlow } from "./blows.js";
import { askForAttack, bestOption, type Option, optionsAgainst } from "./calls.js";
import { isInAction } from "./damage.js";
import { rollInitiative } from "./deadlock.js";
import { askForParry, parry } from "./parry.js";
import { weaponsInReach } from "./targets.js";

function strikesAt({ state }: BattleTable, unit: Unit, target: Unit): Option[] {
  return optionsAgainst(target, weaponsInReach(state, unit, target), (weapon, aim) =>
    strikeBlow(unit, target, weapon, aim),
  );
}

/** The strike that the active player called, or the best left if its weapon or its part has gone since. */
function calledStrike(options: readonly Option[], call: Call | undefined): Option | undefined {
  const called = options.find(({ weapon, blow }) => weapon.id === call?.weapon && blow.aim === call.aim);
  return called ?? (options.length > 0 ? bestOption(options) : undefined);
}

/** GS-C5, GS-C7. Says whether the target chose to parry, which costs it its counter-attack (GS-C6). */
function firstStrike(
  table: BattleTable,
  unit: Unit,
  target: Unit,
  { weapon, blow }: Option,
  initiative: number,
  counter: Option | undefined,
): boolean {
  const path = [unit.at, target.at];
  const parries = weaponsInHand(target).length > 0 ? chanceToParry(target, initiative) : 0;
  declare(table, "strike", unit, target, meleeName(weapon), blow, parries);
  const face = rollOne(table, `hit ${target.tag}`);
  const isHit = face >= blow.hit.needs;
  table.announce({ type: "rolled", rolls: [{ check: blow.hit, faces: [face] }], isLast: !isHit, hits: 0 });
  const counterWorth = counter ? shareTaken(counter.blow) * unit.points : 0;
  const guard = isHit ? askForParry(table, target, { blow, toBeat: initiative, counterWorth }) : undefined;
  const isParried = guard !== undefined && parry(table, { unit: target, weapon: guard }, { unit, weapon }, initiative);
  const dodge = guard ? hopeless("Dodge", "it tried to parry") : blow.dodge;
  const hits = isHit && !isParried ? resolveBlow(table, target, { ...blow, dodge }, true) : 0;
  leaveTrail(table.state, { kind: "melee", seat: unit.seat, tag: unit.tag, path, target: target.tag, hits });
  return guard !== undefined;
}

/** One exchange of a melee (GS-C3 to GS-C7). */
export function exchange(table: BattleTable, active: Unit, other: Unit, call: Call): void {
  const own = rollInitiative(table, active);
  const theirs = rollInitiative(table, other);
  const isBeaten = theirs.total > own.total && strikesAt(table, other, active).length > 0;
  const initiative = isBeaten ? theirs : own;
  const [first, second] = isBeaten ? [other, active] : [active, other];
  table.announce({ type: "initiative", rolls: [own, theirs], first: initiative });

  function strikeBy(unit: Unit, target: Unit): Option | undefined {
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
  const hits = resolveBlow(table, first, counter.blow);
  leaveTrail(table.state, {
    kind: "melee",
    seat: second.seat,
    tag: second.tag,
    path: [second.at, first.at],
    target: first.tag,
    hits,
  });
}
