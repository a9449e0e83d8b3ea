import { present } from "../../basics/lists.js";
import { Refusal } from "../../basics/refusal.js";
import type { BoardMap } from "../../board/map.js";
import type { GameOptions, SetUp } from "../../core/ruleset.js";
import type { Choice } from "../../forms/form.js";
import { theOneNamed } from "../../text/names.js";
import { dotted } from "../../text/words.js";
import type { BattleEvent, BattleMission } from "../battle.js";

export interface DesignedMap {
  readonly id: string;
  readonly summary: string;
  readonly map: BoardMap;
}

export function mapChoices(maps: readonly DesignedMap[]): Choice[] {
  return maps.map(({ id, map, summary }) => ({
    value: id,
    label: map.name,
    note: dotted(summary, `${map.columns} × ${map.rows}`),
  }));
}

/** The first, unless one is named or a server's own is given. `what` is the game or mission that they are for. */
export function mapNamed(maps: readonly DesignedMap[], name: string | BoardMap | undefined, what: string): BoardMap {
  if (typeof name === "object") return name;
  if (name === undefined) return present(maps[0], "a default map").map;
  return theOneNamed(name, maps, ({ map, id }) => [map.name, id], `a map for ${what}`).map;
}

/** The first, unless one is named. */
export function missionNamed<Mission extends { readonly id: string; readonly name: string }>(
  missions: readonly Mission[],
  name: string | undefined,
  game: string,
): Mission {
  if (name === undefined) return present(missions[0], "a default mission");
  return theOneNamed(name, missions, (mission) => [mission.name, mission.id], `a mission in ${game}`);
}

export interface PointsRange {
  readonly least: number;
  readonly usual: number;
  readonly most: number;
}

export class PointsOutOfRange extends Refusal {
  constructor(
    readonly range: PointsRange,
    game: string,
  ) {
    super(`${game} is played at ${range.least} to ${range.most} points a side.`);
  }
}

export function pointsWithin(range: PointsRange, points: number | undefined, game: string): number {
  if (points === undefined) return range.usual;
  if (!Number.isInteger(points) || points < range.least || points > range.most) throw new PointsOutOfRange(range, game);
  return points;
}

interface Choosable<Mission> {
  /** The game's name. */
  readonly game: string;
  readonly takes: SetUp<unknown, unknown>["takes"];
  readonly missions: readonly Mission[];
  readonly maps: readonly DesignedMap[];
}

/** The set-up of a game in which any mission is played on any map, and nothing is drawn before forces are chosen. */
export function plainSetUp<State, Mission extends BattleMission>(
  { game, takes, missions, maps }: Choosable<Mission>,
  create: (chosen: { readonly mission: Mission; readonly map: BoardMap }, options: GameOptions) => State,
): SetUp<State, BattleEvent> {
  return {
    takes,
    missions: missions.map(({ id, name, goal }) => ({ value: id, label: name, note: goal })),
    maps: () => mapChoices(maps),
    create: (options) =>
      create(
        { mission: missionNamed(missions, options.mission, game), map: mapNamed(maps, options.map, game) },
        options,
      ),
  };
}
