import { formatInches, inchesBetween } from "../../../board/inches.js";
import { ROUNDING } from "../../../board/paths.js";
import { formatSquare, type Square } from "../../../board/square.js";
import { leaveTrail } from "../../../board/trails.js";
import { ASK_ME } from "../../../core/standing-orders.js";
import type { Choice } from "../../../forms/form.js";
import { named } from "../../../skirmish/pieces.js";
import { dotted, percent } from "../../../text/words.js";
import { chanceOfFace } from "../attack/checks.js";
import { chanceToParry, fatalityOf, shareTaken } from "../attack/odds.js";
import type { Blow } from "../attack/pools.js";
import { ROUNDS_BETWEEN_BURNS } from "../data/figures.js";
import { DEADLOCK, PARRY } from "../data/orders.js";
import type { BattleTable, Pace } from "../events.js";
import { type Retreat, retreatsOf } from "../movement/routes.js";
import type { Armament, Unit } from "../state.js";
import { isGun, weaponsInHand } from "../unit.js";
import { roundOf } from "../view.js";
import { isInBlast } from "./damage.js";
import { type Blade, deadlock, rollInitiative } from "./deadlock.js";

/** The paces that each standing order allows. A gun under orders to deadlock deflects instead. */
const PACES_ALLOWED: Readonly<Record<string, readonly Pace[]>> = {
  cut: ["basic"],
  basic: ["basic"],
  thrusters: ["basic", "thrusters"],
  burn: ["basic", "thrusters", "burn"],
  deadlock: ["basic"],
};
const PACE_NOTES: Readonly<Record<Pace, string>> = {
  basic: "",
  thrusters: "uses thrusters",
  burn: "uses Thruster Burn, ready again in 3 rounds",
};

/** A strike that has hit, and what the defender could do in return. */
export interface Threat {
  readonly blow: Blow;
  /** The attacker's initiative. */
  readonly toBeat: number;
  /** What the defender's counter-attack is expected to take, in points. */
  readonly counterWorth: number;
}

/** Whether a parry saves more points than the counter-attack that it gives up would take (GS-N2). */
function isWorthParrying(unit: Unit, { blow, toBeat, counterWorth }: Threat): boolean {
  const penetrates = blow.penetrate ? chanceOfFace(blow.penetrate.needs) : 1;
  const lands = 1 - chanceOfFace(blow.dodge.needs);
  const saved = (lands - (1 - chanceToParry(unit, toBeat))) * shareTaken(blow, penetrates) * unit.points;
  const silenced = lands * (blow.isBludgeon ? 1 : penetrates * fatalityOf(blow));
  return saved > (1 - silenced) * counterWorth + ROUNDING;
}

/** The weapon that the defender parries with, unless it would rather dodge (GS-C5, GS-N2). */
export function askForParry(table: BattleTable, unit: Unit, threat: Threat): Armament | undefined {
  const { blow, toBeat } = threat;
  const weapons = weaponsInHand(unit);
  const [preferred] = weapons;
  if (!preferred) return undefined;
  const dodges = chanceOfFace(blow.dodge.needs);
  const parries = chanceToParry(unit, toBeat);
  const answer = table.ask({
    seat: unit.seat,
    topic: PARRY,
    subject: unit.tag,
    prompt: `${unit.tag} is hit. Dodge, or parry?`,
    choices: [
      {
        value: "dodge",
        label: dodges > 0 ? "Dodge" : "Take the hit",
        note: dotted(dodges > 0 && `${percent(dodges)} to dodge`, "can counter-attack"),
      },
      ...weapons.map(({ id, name }) => ({
        value: `parry ${id}`,
        label: `Parry with ${name}`,
        note: dotted(`${percent(parries)} to parry`, "no dodge or counter-attack"),
      })),
    ],
    byOrders(settingFor) {
      const setting = settingFor(unit.tag);
      if (setting === ASK_ME) return undefined;
      if (setting === "weigh") return isWorthParrying(unit, threat) ? `parry ${preferred.id}` : "dodge";
      if (setting === "never" || (setting === "blade" && isGun(preferred))) return "dodge";
      // A parry that cannot succeed would only throw away the counter-attack.
      const isBetter = parries > dodges && (setting === "best" || dodges === 0);
      return setting === "parry" || isBetter || (setting === "blade" && parries > 0)
        ? `parry ${preferred.id}`
        : "dodge";
    },
  });
  return weapons.find(({ id }) => answer === `parry ${id}`);
}

/** GS-C5. Says whether the strike was stopped. */
export function parry(table: BattleTable, parrier: Blade, attacker: Blade, toBeat: number): boolean {
  const { unit, weapon } = parrier;
  const roll = rollInitiative(table, unit);
  table.announce({ type: "parry", roll, weapon: weapon.name, toBeat });
  if (roll.total <= toBeat) return false;
  const retreats = retreatsOf(table.state, unit, attacker.unit);
  const answer = askWhatFollows(table, parrier, attacker, retreats);
  const retreat = retreats.find(({ to }) => formatSquare(to) === answer);
  if (answer === "deadlock") deadlock(table, parrier, attacker);
  else deflect(table, unit, retreat);
  return true;
}

/** Whether to deflect and how far are one question, so that the game waits at most once (GS-N3, GS-N4). */
function askWhatFollows(table: BattleTable, parrier: Blade, attacker: Blade, retreats: readonly Retreat[]): string {
  const { unit, weapon } = parrier;
  const guns = [parrier, attacker].filter((blade) => isGun(blade.weapon));
  const cuts = guns.map((gun) => `destroys ${gun.unit.tag}'s ${gun.weapon.name}`);
  const deflections = retreats.map(
    ({ to, pace }): Choice => ({
      value: formatSquare(to),
      label: `Deflect to ${formatSquare(to)}`,
      note: dotted(formatInches(inchesBetween(unit.at, to)), PACE_NOTES[pace]),
    }),
  );
  return table.ask({
    seat: unit.seat,
    topic: DEADLOCK,
    subject: unit.tag,
    prompt: `${unit.tag} has parried. Deflect and fall back, or deadlock?`,
    choices: [
      { value: "deadlock", label: "Deadlock", note: dotted(...cuts) || "neither can move, dodge or use its hands" },
      { value: "stay", label: "Deflect and stay put" },
      ...deflections,
    ],
    byOrders(settingFor) {
      const setting = settingFor(unit.tag);
      if (setting === ASK_ME) return undefined;
      if (setting === "deadlock" && !isGun(weapon)) return "deadlock";
      if (setting === "cut" && !isGun(weapon) && isGun(attacker.weapon)) return "deadlock";
      const isSafe = (at: Square): boolean => !table.state.units.some((each) => each.wreck && isInBlast(each, { at }));
      const allowed = retreats.filter(({ pace }) => PACES_ALLOWED[setting]?.includes(pace));
      const farthest = allowed.findLast(({ to }) => isSafe(to)) ?? (isSafe(unit.at) ? undefined : allowed.at(-1));
      return farthest ? formatSquare(farthest.to) : "stay";
    },
  });
}

/** GS-M4, GS-P12. */
export function spendThrust({ state }: BattleTable, unit: Unit, pace: Pace): void {
  if (pace !== "basic") unit.activity.usedThrusters = true;
  if (pace === "burn") unit.burnsFrom = roundOf(state) + ROUNDS_BETWEEN_BURNS;
}

/** GS-C8, GS-C9. */
function deflect(table: BattleTable, unit: Unit, retreat: Retreat | undefined): void {
  table.announce({ type: "deflected", unit: named(unit), to: retreat?.to, pace: retreat?.pace ?? "basic" });
  if (!retreat) return;
  leaveTrail(table.state, { kind: "move", seat: unit.seat, tag: unit.tag, path: [unit.at, retreat.to] });
  unit.at = retreat.to;
  spendThrust(table, unit, retreat.pace);
}
