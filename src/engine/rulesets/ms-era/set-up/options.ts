import { copyOfJson } from "../../../basics/json.js";
import { mapped, range, sortedBy } from "../../../basics/lists.js";
import { memoised, memoisedWeakly } from "../../../basics/memo.js";
import { Refusal } from "../../../basics/refusal.js";
import type { BoardMap } from "../../../board/map.js";
import { rowOf } from "../../../board/square.js";
import type { GameOptions, SetUp } from "../../../core/ruleset.js";
import { shuffle } from "../../../core/table.js";
import { type BattleEvent, newBattle } from "../../../skirmish/battle.js";
import { edgeRows } from "../../../skirmish/set-up/edges.js";
import { mapChoices, mapNamed, missionNamed, pointsWithin } from "../../../skirmish/set-up/options.js";
import { count, listOf } from "../../../text/words.js";
import { BLIP_SET } from "../data/blips.js";
import { HAND_CARDS, SHEET } from "../data/cards.js";
import { MAPS } from "../data/maps.js";
import { GAME, type MissionData, PLAYERS, POINTS, ROOM } from "../data/missions.js";
import { CORE_UNIT, ROSTER, TURRET } from "../data/roster.js";
import { MISSIONS, missionOf } from "../missions/all.js";
import { FIRM, reachableFrom, squaresOf } from "../missions/blip-areas.js";
import { TOP } from "../missions/zones.js";
import type { Scenario, State } from "../state.js";
import { newTurn } from "../turns.js";
import { blipCount, hasRoomForBlips } from "./blips.js";

const MISSION_DATA = MISSIONS.map(({ data }) => data);

function missionDataNamed(name: string | undefined): MissionData {
  return missionNamed(MISSION_DATA, name, GAME);
}

/** The mission's maps, starting with those that are meant for so many players. */
function mapsFor(mission: MissionData, players = 1): typeof MAPS {
  const maps = mapped(mission.maps, (id) => MAPS.find((map) => map.id === id)).filter((map) => map !== undefined);
  return sortedBy(maps, (map) => Number(map.players < players));
}

/** ME-TEAM-1. */
function playersFor({ name, enemy, roles }: MissionData, players: number | undefined): number {
  const { least, most } = enemy ? PLAYERS.cooperative : PLAYERS.competitive;
  if (players === undefined) return least;
  const counts = range(least, most).filter((each) => !roles || each % 2 === 0);
  if (counts.includes(players)) return players;
  const others = MISSIONS.filter(({ data }) => !data.roles && (players === 1) === (data.enemy !== undefined));
  const names = others.map(({ data }) => data.name);
  const hasOthers = range(1, PLAYERS.competitive.most).includes(players) && names.length > 0;
  const advice = hasOthers ? ` For ${count(players, "player")}, try ${listOf(names, "or")}.` : "";
  throw new Refusal(`${name} takes ${listOf(counts.map(String), "or")} players.${advice}`);
}

/** ME-TEAM-1. */
function teamsFor({ name, enemy, roles }: MissionData, players: number, teams: number | undefined): number {
  if (enemy) {
    if (teams === undefined || teams === 1) return 1;
    throw new Refusal(`${name} is co-operative, so everyone is on one team. Leave out teams.`);
  }
  if (roles) {
    if (teams === undefined || teams === 2) return 2;
    throw new Refusal(`${name} has two sides, so it is played in 2 teams. Leave out teams.`);
  }
  const counts = range(2, players).filter((each) => players % each === 0);
  if (teams === undefined || counts.includes(teams)) return teams ?? players;
  throw new Refusal(
    `${players} players can form ${listOf(counts.map(String), "or")} equal teams. Change players or teams, or leave out teams for a free-for-all.`,
  );
}

function hasWayThrough(map: BoardMap): boolean {
  return [...reachableFrom(map, edgeRows(map, TOP, 1))].some((at) => rowOf(at) === map.rows - 1);
}

/** ME-MIS-5. */
function lackOf(scenario: Scenario): string | undefined {
  const { map, players } = scenario;
  const special = missionOf({ scenario }).lackOf?.(map);
  if (special) return special;
  const room = ROOM.flatSquaresPerPlayer * players;
  if (squaresOf(map, [...FIRM, "water"]).length < room)
    return `${room} squares of open ground, road or water for ${count(players, "player")}`;
  if (!hasWayThrough(map)) return "a way from the top row to the bottom that no towers block";
  return hasRoomForBlips(scenario) ? undefined : `room for ${blipCount(scenario)} blips, apart and clear of the edges`;
}

/** Games with the same options share one scenario, which never changes, so that what is cached for it is shared too. */
const scenariosOn = memoisedWeakly((map: BoardMap) =>
  memoised(
    (mission: MissionData, players: number, teams: number, points: number) => {
      const sheet = { ...SHEET };
      for (const card of mission.bannedCards ?? []) sheet[card] = 0;
      const tables = { roster: [...ROSTER], coreUnit: CORE_UNIT, turret: TURRET, sheet, blipSet: BLIP_SET };
      const scenario: Scenario = copyOfJson({ mission, players, teams, points, map, ...tables });
      return { scenario, lack: lackOf(scenario) };
    },
    ({ id }, ...figures) => `${id} ${figures}`,
  ),
);

/** Refuses options that cannot be played together. */
function scenarioFor(options: GameOptions): Scenario {
  const points = pointsWithin(POINTS, options.points, GAME);
  const mission = missionDataNamed(options.mission);
  const players = playersFor(mission, options.players);
  const teams = teamsFor(mission, players, options.teams);
  const maps = mapsFor(mission, players);
  const map = mapNamed(maps, options.map, mission.name);
  const { scenario, lack } = scenariosOn(map)(mission, players, teams, points);
  if (!lack) return scenario;
  throw new Refusal(`${mission.name} can't be played on ${map.name}: it needs ${lack}. Try ${maps[0]?.map.name}.`);
}

export const setUp: SetUp<State, BattleEvent> = {
  takes: ["points", "players", "teams"],
  missions: MISSIONS.map(({ data: { id, name, goal } }) => ({ value: id, label: name, note: goal })),
  maps: (mission) => mapChoices(mapsFor(missionDataNamed(mission))),
  create(options) {
    const scenario = scenarioFor(options);
    const side = { deal: [], hand: [], scanned: [], achievements: [], dearestLoss: 0, damageTaken: 0, withdrawn: [] };
    // The scenario is already shared between games, so the kit is given none to copy.
    return Object.assign(newBattle(undefined, side, scenario.players), {
      scenario,
      enemy: scenario.mission.enemy && { tags: [], fielded: [], waves: [] },
      turn: newTurn(0, 0),
      passengers: [],
      blips: [],
      droppedArsenals: [],
    });
  },
  open(table) {
    const { state } = table;
    const handCards = HAND_CARDS.filter((card) => state.scenario.sheet[card] > 0);
    for (const [seat, side] of state.sides.entries()) side.deal = shuffle(table, `deal ${seat}`, handCards);
    // ME-MIS-3.
    if (state.scenario.mission.roles) state.defender = shuffle(table, "roles", [0, 1])[0];
    missionOf(state).open?.(state);
  },
};
