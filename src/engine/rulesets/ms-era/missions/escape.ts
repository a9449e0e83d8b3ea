import { best, highToLow, present, remove } from "../../../basics/lists.js";
import { groundAt } from "../../../board/map.js";
import { allSquares, distance, formatSquare, type Square } from "../../../board/square.js";
import { namedSchema, sideOf } from "../../../skirmish/battle.js";
import { defineEvent } from "../../../skirmish/events.js";
import { defineMoveEvent } from "../../../skirmish/unit-events.js";
import { unitAt } from "../../../skirmish/units.js";
import { heading, note, text } from "../../../text/lines.js";
import { fullName } from "../../../text/piece-names.js";
import { count, percent } from "../../../text/words.js";
import { has } from "../data/design.js";
import { ESCAPE } from "../data/missions.js";
import { SHUTTLE } from "../data/roster.js";
import { centreSquare, distanceFromRim, rimOf } from "../movement/rim.js";
import { nearestFreeSquare, STICK } from "../movement/terrain.js";
import type { GameTable, Position, State, Unit } from "../state.js";
import { leaderOf, roleDataOf, roleOf } from "../teams.js";
import { enlist } from "../unit.js";
import { clearOfRim, FIRM, halved } from "./blip-areas.js";
import { hasAchieved } from "./endings.js";
import type { Mission } from "./mission.js";
import { announceNews, award, awardGetaway } from "./news.js";
import { rimPost, rimZone } from "./zones.js";

const CREDITS = 3;
const LAUNCH_FACE = 6;
const SITE = "Launch site";

function siteOf({ scenario }: Pick<Position, "scenario">): Square {
  return centreSquare(scenario.map);
}

function nearSite(position: Position, reach: number): Square[] {
  const site = siteOf(position);
  return allSquares(position.scenario.map).filter((at) => at !== site && distance(at, site) <= reach);
}

function shuttleOf({ units }: Position): Unit | undefined {
  return units.find(({ prize }) => prize);
}

/** ME-ESCAPE-7. */
function isLaunchOverdue({ round, scenario }: Pick<State, "round" | "scenario">): boolean {
  return round >= scenario.mission.lastRound - 1;
}

/** ME-ESCAPE-2, ME-ESCAPE-5. */
function rollForLaunch(table: GameTable): boolean {
  const { round } = table.state;
  if (isLaunchOverdue(table.state)) return true;
  const dice = highToLow(table.roll("launch", round)).map((face) => ({ face, deciding: face === LAUNCH_FACE }));
  announceNews(table, heading("The countdown"), { kind: "dice", rolls: [{ label: "Launch", dice }] });
  if (dice.some(({ deciding }) => deciding)) return true;
  announceNews(table, text(`No 6, so the shuttle stays below. The next roll has ${count(round + 1, "die", "dice")}.`));
  return false;
}

const steppedAside = defineMoveEvent("stepped aside", {
  tell: ({ unit, to }) => [note(`${unit.tag} steps aside to ${formatSquare(to)}.`)],
});

/** It has no words, as the award tells of it. */
const shuttleLeft = defineEvent("shuttle left", {
  fields: { unit: namedSchema },
  tell: () => [],
  means: ({ unit }) => ({ type: "left", unit }),
});

export const ESCAPE_EVENTS = [steppedAside, shuttleLeft];

function launch(table: GameTable): void {
  const { state } = table;
  const site = siteOf(state);
  const shuttle: Unit = { ...enlist(state, SHUTTLE, leaderOf(state, "defender"), site), prize: "shuttle" };
  announceNews(
    table,
    text(`🚀 ${fullName(shuttle)} rises at ${formatSquare(site)}. Each attacker has one turn to stop it.`),
  );
  const bystander = unitAt(state, site);
  if (bystander) {
    bystander.at = nearestFreeSquare(state, bystander, site);
    table.announce(steppedAside({ unit: bystander, to: bystander.at }));
  }
  state.units.push(shuttle);
}

/** ME-ESCAPE-1 to ME-ESCAPE-7. */
export const escapeByShuttle: Mission = {
  data: ESCAPE,

  lackOf(map) {
    const isFirm = (at: Square): boolean => FIRM.includes(groundAt(map, at));
    const site = centreSquare(map);
    if (!isFirm(site)) return `open ground or road at ${formatSquare(site)}, for the launch site`;
    const cover = allSquares(map).find((at) => distanceFromRim(map, at) < STICK && !isFirm(at));
    if (cover === undefined) return undefined;
    return `only open ground and road within 1 stick of the edges, and ${formatSquare(cover)} is neither`;
  },

  blipAreas(scenario, blips, margin) {
    const squares = clearOfRim(scenario.map, margin).filter((at) => at !== siteOf({ scenario }));
    return halved(scenario.map, squares, blips);
  },

  zone(position, { seat }) {
    const outpost = rimPost(position, seat);
    if (roleOf(position, seat) === "attacker") return rimZone(position, [outpost]);
    const post = best(nearSite(position, roleDataOf(position, seat)?.forward ?? 1), (at) => -distance(at, outpost));
    return {
      squares: nearSite(position, Number.POSITIVE_INFINITY),
      posts: [post ?? siteOf(position)],
      rule: "anywhere except on the launch site",
      enemyStarts: rimOf(position.scenario.map),
    };
  },

  goalOf: (position, seat) =>
    roleOf(position, seat) === "attacker"
      ? `Shoot the shuttle down as it launches, for ${CREDITS} credits.`
      : `Guard the shuttle until it is away, for ${CREDITS} credits.`,

  objectives(position, unit) {
    // The credits go to one side or the other, so the shuttle is worth them twice.
    const worth = 2 * CREDITS;
    if (roleOf(position, unit.seat) === "defender")
      return [{ aim: "hold", name: SITE, squares: nearSite(position, STICK), worth }];
    const isArtillery = has(unit, "Artillery");
    if (!isArtillery && !unit.cards.includes("Arsenal")) return [];
    const squares = nearSite(position, isArtillery ? 2 * STICK : STICK);
    const tag = shuttleOf(position)?.tag;
    return [{ aim: "reach", name: SITE, squares, worth }, ...(tag ? [{ aim: "attack", tag, worth } as const] : [])];
  },

  areas(position) {
    const site = siteOf(position);
    return [{ label: SITE, purpose: "the shuttle rises here", where: formatSquare(site), squares: [site] }];
  },

  status(view) {
    if (shuttleOf(view)) return "last turn";
    return `launch ${percent(isLaunchOverdue(view) ? 1 : 1 - (5 / 6) ** view.round)}`;
  },

  whyNotAttack(attacker, target, style) {
    if (!target.prize) return undefined;
    if (style !== "shot") return () => `${style === "melee" ? "Melee" : "A Barrage"} can't harm the shuttle.`;
    const isArmed = attacker.cards.includes("Arsenal") && distance(attacker.at, target.at) <= STICK;
    if (isArmed || has(attacker, "Artillery")) return undefined;
    return "Only Artillery, or a unit with an Arsenal within 1 stick, can attack the shuttle.";
  },

  onPrizeLost(table, _, { seat }) {
    const attacker = present(seat, "an attacker");
    sideOf(table.state, attacker).achievements.push("shuttle shot down");
    award(table, attacker, CREDITS, "The shuttle is shot down");
  },

  sitsOut: (state, seat) => roleOf(state, seat) === "defender" && shuttleOf(state) !== undefined,

  afterRound(table) {
    const shuttle = shuttleOf(table.state);
    if (shuttle) {
      remove(table.state.units, shuttle);
      table.announce(shuttleLeft({ unit: shuttle }));
      awardGetaway(table, shuttle.seat, CREDITS, "The shuttle escapes");
    } else if (rollForLaunch(table)) launch(table);
  },

  /** ME-ESCAPE-4. */
  ending(state) {
    if (hasAchieved(state.sides, "shuttle shot down")) return "The shuttle was destroyed.";
    return hasAchieved(state.sides, "getaway") ? "The shuttle escaped." : undefined;
  },

  /** ME-ESCAPE-5, ME-ESCAPE-7. */
  isLastTurn: (view) =>
    shuttleOf(view) !== undefined || (roleOf(view, view.turn.seat) === "defender" && isLaunchOverdue(view)),

  hasGetaway: true,
};
