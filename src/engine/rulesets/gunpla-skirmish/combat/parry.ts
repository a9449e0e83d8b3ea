import { formatInches, inchesBetween } from "../../../board/inches.js";
import { formatSquare } from "../../../board/square.js";
import type { Choice } from "../../../form.js";
import { ASK_ME } from "../../../orders.js";
import { named } from "../../../pieces.js";
import { dotted, percent } from "../../../words.js";
import { ROUNDS_BETWEEN_BURNS } from "../data/figures.js";
import { DEADLOCK, FALL_BACK, PARRY } from "../data/orders.js";
import type { BattleTable, Pace } from "../events.js";
import { retreatsOf } from "../movement/routes.js";
import type { Armament, Unit } from "../state.js";
import { isGun, weaponsInHand } from "../unit.js";
import { roundOf } from "../view.js";
import type { Blow } from "./blows.js";
import { chanceOfFace } from "./checks.js";
import { type Blade, deadlock, rollInitiative } from "./deadlock.js";
import { chanceToParry } from "./odds.js";
import { leaveTrail } from "./shooting.js";

const PACES: readonly Pace[] = ["basic", "thrusters", "burn"];
const PACE_NOTES: Readonly<Record<Pace, string>> = {
  basic: "",
  thrusters: "uses thrusters",
  burn: "uses Thruster Burn",
};

/** The weapon that the defender parries with, unless it would rather dodge (GS-C5, GS-N2). */
export function askForParry(table: BattleTable, unit: Unit, blow: Blow, toBeat: number): Armament | undefined {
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
        note: dotted(percent(dodges), "can counter-attack"),
      },
      ...weapons.map(({ id, name }) => ({
        value: `parry ${id}`,
        label: `Parry with ${name}`,
        note: dotted(percent(parries), "no counter-attack"),
      })),
    ],
    byOrders(settingFor) {
      const setting = settingFor(unit.tag);
      if (setting === ASK_ME) return undefined;
      // A parry that cannot succeed would only throw away the counter-attack.
      const isBetter = parries > dodges && (setting === "best" || dodges === 0);
      return setting === "parry" || isBetter ? `parry ${preferred.id}` : "dodge";
    },
  });
  return weapons.find(({ id }) => answer === `parry ${id}`);
}

/** GS-C5, GS-N3. Says whether the strike was stopped. */
export function parry(table: BattleTable, parrier: Blade, attacker: Blade, toBeat: number): boolean {
  const { unit, weapon } = parrier;
  const roll = rollInitiative(table, unit);
  table.announce({ type: "parry", roll, weapon: weapon.name, toBeat });
  if (roll.total <= toBeat) return false;
  const guns = [parrier, attacker].filter((blade) => isGun(blade.weapon));
  const cuts = guns.map((gun) => `destroys ${gun.unit.tag}'s ${gun.weapon.name}`);
  const answer = table.ask({
    seat: unit.seat,
    topic: DEADLOCK,
    subject: unit.tag,
    prompt: `${unit.tag} has parried. Deflect, or deadlock?`,
    choices: [
      { value: "deflect", label: "Deflect", note: "fall back out of the melee" },
      { value: "deadlock", label: "Deadlock", note: dotted(...cuts) || "neither can move, dodge or use its hands" },
    ],
    byOrders(settingFor) {
      const setting = settingFor(unit.tag);
      if (setting === ASK_ME) return undefined;
      return isGun(weapon) ? "deflect" : setting;
    },
  });
  if (answer === "deadlock") deadlock(table, parrier, attacker);
  else deflect(table, unit, attacker.unit);
  return true;
}

/** GS-M4, GS-P12. */
export function spendThrust({ state }: BattleTable, unit: Unit, pace: Pace): void {
  if (pace !== "basic") unit.activity.usedThrusters = true;
  if (pace === "burn") unit.burnsFrom = roundOf(state) + ROUNDS_BETWEEN_BURNS;
}

/** GS-C8, GS-C9, GS-N4. */
function deflect(table: BattleTable, unit: Unit, attacker: Unit): void {
  const retreats = retreatsOf(table.state, unit, attacker);
  const choices = retreats.map(
    ({ to, pace }): Choice => ({
      value: formatSquare(to),
      label: `Fall back to ${formatSquare(to)}`,
      note: dotted(formatInches(inchesBetween(unit.at, to)), PACE_NOTES[pace]),
    }),
  );
  const answer =
    retreats.length > 0 &&
    table.ask({
      seat: unit.seat,
      topic: FALL_BACK,
      subject: unit.tag,
      prompt: `How far does ${unit.tag} fall back?`,
      choices: [...choices, { value: "stay", label: "Stay put" }],
      byOrders(settingFor) {
        const setting = settingFor(unit.tag);
        if (setting === ASK_ME) return undefined;
        const allowed = PACES.slice(0, PACES.map(String).indexOf(setting) + 1);
        const farthest = retreats.findLast(({ pace }) => allowed.includes(pace));
        return farthest ? formatSquare(farthest.to) : "stay";
      },
    });
  const retreat = retreats.find(({ to }) => formatSquare(to) === answer);
  table.announce({ type: "deflected", unit: named(unit), to: retreat?.to, pace: retreat?.pace ?? "basic" });
  if (!retreat) return;
  leaveTrail(table, { kind: "move", seat: unit.seat, path: [unit.at, retreat.to] });
  unit.at = retreat.to;
  spendThrust(table, unit, retreat.pace);
}
