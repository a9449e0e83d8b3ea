import { z } from "zod";
import { formatInches, inchesBetween } from "../../../board/inches.js";
import { ROUNDING } from "../../../board/paths.js";
import { formatSquare, type Square, squareSchema } from "../../../board/square.js";
import { namedSchema } from "../../../skirmish/battle.js";
import { moveAlong } from "../../../skirmish/effects.js";
import { defineEvent } from "../../../skirmish/events.js";
import { askAbout } from "../../../skirmish/questions.js";
import { text } from "../../../text/lines.js";
import { dotted, percent } from "../../../text/words.js";
import { chanceOfFace, initiativeSchema } from "../attack/checks.js";
import { chanceToParry, fatalityOf, shareTaken } from "../attack/odds.js";
import type { Blow } from "../attack/pools.js";
import { tellInitiative } from "../attack/wording.js";
import { DEADLOCK, PARRY } from "../data/orders.js";
import type { Armament } from "../forces/design.js";
import { type Pace, paceSchema, type Retreat, retreatsOf, spendThrust } from "../movement/routes.js";
import type { GameTable, Unit } from "../state.js";
import { isGun, isInBlast, weaponsInHand } from "../unit.js";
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
interface Threat {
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

/** Asks whether the defender dodges or parries, and returns the weapon that it parries with (GS-C5, GS-N2). */
export function askForParry(table: GameTable, unit: Unit, threat: Threat): Armament | undefined {
  const { blow, toBeat } = threat;
  const weapons = weaponsInHand(unit);
  const [preferred] = weapons;
  if (!preferred) return undefined;
  const dodges = chanceOfFace(blow.dodge.needs);
  const parries = chanceToParry(unit, toBeat);
  return askAbout<Armament | undefined>(table, unit, {
    topic: PARRY,
    prompt: `${unit.tag} is hit. Dodge, or parry?`,
    choices: [
      {
        value: "dodge",
        label: dodges > 0 ? "Dodge" : "Take the hit",
        note: dotted(dodges > 0 && `${percent(dodges)} to dodge`, "can counter-attack"),
        answer: undefined,
      },
      ...weapons.map((weapon) => ({
        value: `parry ${weapon.id}`,
        label: `Parry with ${weapon.name}`,
        note: dotted(`${percent(parries)} to parry`, "no dodge or counter-attack"),
        answer: weapon,
      })),
    ],
    byOrder(setting) {
      if (setting === "weigh") return isWorthParrying(unit, threat) ? preferred : undefined;
      if (setting === "never" || (setting === "blade" && isGun(preferred))) return undefined;
      // A parry that cannot succeed would only throw away the counter-attack.
      const isBetter = parries > dodges && (setting === "best" || dodges === 0);
      return setting === "parry" || isBetter || (setting === "blade" && parries > 0) ? preferred : undefined;
    },
  });
}

const parryRolled = defineEvent("parry", {
  fields: { roll: initiativeSchema, weapon: z.string(), toBeat: z.int() },
  tell({ roll, weapon, toBeat }) {
    const isParried = roll.total > toBeat;
    return [
      ...tellInitiative(`Parry, to beat ${toBeat}`, [roll], isParried ? roll.unit : undefined),
      text(`${roll.unit.tag} ${isParried ? "parries" : "fails to parry"} with its ${weapon}.`),
    ];
  },
});

/** GS-C5. Says whether the strike was stopped. */
export function parry(table: GameTable, parrier: Blade, attacker: Blade, toBeat: number): boolean {
  const { unit, weapon } = parrier;
  const roll = rollInitiative(table, unit);
  table.announce(parryRolled({ roll, weapon: weapon.name, toBeat }));
  if (roll.total <= toBeat) return false;
  const retreats = retreatsOf(table.state, unit, attacker.unit);
  const answer = askWhatFollows(table, parrier, attacker, retreats);
  if (answer === "deadlock") deadlock(table, parrier, attacker);
  else deflect(table, unit, answer === "stay" ? undefined : answer);
  return true;
}

/** What follows a parry. Any but a deadlock is a deflection. */
type Sequel = "deadlock" | "stay" | Retreat;

/** One question asks both whether to deflect and how far, so that the game waits at most once (GS-N3, GS-N4). */
function askWhatFollows(table: GameTable, parrier: Blade, attacker: Blade, retreats: readonly Retreat[]): Sequel {
  const { unit, weapon } = parrier;
  const guns = [parrier, attacker].filter((blade) => isGun(blade.weapon));
  const cuts = guns.map((gun) => `destroys ${gun.unit.tag}'s ${gun.weapon.name}`);
  const consequence = dotted(...cuts) || "neither can move, dodge or use its hands";
  const deflections = retreats.map((retreat) => ({
    value: formatSquare(retreat.to),
    label: `Deflect to ${formatSquare(retreat.to)}`,
    note: dotted(formatInches(inchesBetween(unit.at, retreat.to)), PACE_NOTES[retreat.pace]),
    answer: retreat,
  }));
  return askAbout<Sequel>(table, unit, {
    topic: DEADLOCK,
    prompt: `${unit.tag} has parried. Deflect and fall back, or deadlock?`,
    choices: [
      { value: "deadlock", label: "Deadlock", note: consequence, answer: "deadlock" },
      { value: "stay", label: "Deflect and stay put", answer: "stay" },
      ...deflections,
    ],
    byOrder(setting) {
      if (setting === "deadlock" && !isGun(weapon)) return "deadlock";
      if (setting === "cut" && !isGun(weapon) && isGun(attacker.weapon)) return "deadlock";
      const isSafe = (at: Square): boolean => !table.state.units.some((each) => each.wreck && isInBlast(each, { at }));
      const allowed = retreats.filter(({ pace }) => PACES_ALLOWED[setting]?.includes(pace));
      const farthest = allowed.findLast(({ to }) => isSafe(to)) ?? (isSafe(unit.at) ? undefined : allowed.at(-1));
      return farthest ?? "stay";
    },
  });
}

const PACE_WORDS: Readonly<Record<Pace, string>> = {
  basic: "",
  thrusters: " on thrusters",
  burn: " with a Thruster Burn",
};

const deflected = defineEvent("deflected", {
  fields: { unit: namedSchema, to: squareSchema.optional(), pace: paceSchema },
  tell({ unit, to, pace }) {
    const retreat = to === undefined ? "stays put" : `falls back to ${formatSquare(to)}${PACE_WORDS[pace]}`;
    return `${unit.tag} deflects the strike and ${retreat}.`;
  },
  means: ({ unit, to }) => (to === undefined ? [] : { type: "moved", unit, to }),
});

/** GS-C8, GS-C9. */
function deflect(table: GameTable, unit: Unit, retreat: Retreat | undefined): void {
  if (!retreat) {
    table.announce(deflected({ unit, pace: "basic" }));
    return;
  }
  moveAlong(table, unit, [unit.at, retreat.to], (move) => deflected({ pace: retreat.pace, ...move }));
  spendThrust(table.state, unit, retreat.pace);
}

export const PARRY_EVENTS = [parryRolled, deflected];
