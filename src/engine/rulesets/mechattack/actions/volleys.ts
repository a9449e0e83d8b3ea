import { range } from "../../../basics/lists.js";
import { type Reason, reasonIf } from "../../../basics/refusal.js";
import { choose, type Description, type Field, type Filling } from "../../../forms/form.js";
import { MAX_POOL } from "../../../skirmish/attacks/pool.js";
import { allNamed } from "../../../text/names.js";
import { unknownName } from "../../../text/unclear-name.js";
import { count, dotted, percent, quoted } from "../../../text/words.js";
import { packsWorthFiring, type Salvo, salvosOf, strikeJoined } from "../attack/missiles.js";
import { chancesOf, volleyChance } from "../attack/odds.js";
import { ballistic, missileDefence, missiles } from "../attack/pools.js";
import { type Volley, volleysOf } from "../attack/weapons.js";
import { tallied } from "../forces/design.js";
import type { SeatView, Unit } from "../state.js";
import { packsOf } from "../unit.js";
import { whyNotFire } from "./acting.js";

const USUAL_PACKS = 2;

function oddsInWords({ hit, kill }: { readonly hit: number; readonly kill: number }): string {
  return `${percent(hit)} to hit, ${percent(kill)} to kill`;
}

export function describeGuns(unit: Unit, guns: readonly number[], target: Unit): Omit<Description, "label"> {
  const chance = volleyChance(unit, guns, target);
  const [only, second] = guns;
  const odds =
    only && !second ? oddsInWords(chancesOf(ballistic(unit.crew, only), target)) : `${percent(chance)} to hit`;
  return { note: dotted(odds, tallied(guns.map((gun) => `Class ${gun}`)).join(", ")), chance, merit: chance };
}

/** The odds of each whole strike, with what the unit has already launched, against the packs that the default order would fire. */
function describeSalvos(
  view: SeatView,
  unit: Unit,
  salvos: readonly Salvo[],
  target: Unit,
): Omit<Description, "label"> {
  const strikes = salvos.map(({ kind, dice }) => {
    const total = dice + (strikeJoined(view.strikes, unit, target, kind)?.dice ?? 0);
    const strike = { kind, dice: total };
    const defence = missileDefence(target, packsWorthFiring(view, unit.crew, strike, target));
    const odds = total > MAX_POOL ? undefined : chancesOf(missiles(unit.crew, strike, defence), target);
    return {
      chance: odds?.hit,
      note: dotted(odds && oddsInWords(odds), `${total} ${kind} dice${total > dice ? " in all" : ""}`),
    };
  });
  const chance = strikes[0]?.chance;
  return { note: dotted(...strikes.map(({ note }) => note)), chance, merit: chance };
}

function usualPacks(unit: Unit): number {
  return Math.min(USUAL_PACKS, packsOf(unit));
}

export function describeVolley(view: SeatView, unit: Unit, volley: Volley, target: Unit): Omit<Description, "label"> {
  if (volley.guns.length > 0) return describeGuns(unit, volley.guns, target);
  const packs = volley.hasSwarms ? usualPacks(unit) : 0;
  return describeSalvos(view, unit, salvosOf(unit, { launchers: volley.launchers, packs }), target);
}

export function whyNotAttack(view: SeatView, unit: Unit): Reason | undefined {
  return (
    whyNotFire(view, unit) ?? reasonIf(volleysOf(unit).length === 0, () => `${unit.tag} has no guns or missiles left.`)
  );
}

/** The panel offers only `listed`, so that it seldom has to ask. Any of the unit's weapons can be typed. */
export function weaponField(view: SeatView, unit: Unit, listed: readonly Volley[], target: Unit): Field<Volley> {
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

export function* choosePacks(view: SeatView, unit: Unit, target: Unit): Filling<number> {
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
