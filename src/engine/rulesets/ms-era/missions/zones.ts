import { present } from "../../../basics/lists.js";
import type { Seat } from "../../../basics/seat.js";
import { formatSquare, rowOf, type Square, square } from "../../../board/square.js";
import type { Area } from "../../../core/scene.js";
import { edgeRows, homeSquare } from "../../../skirmish/set-up/edges.js";
import { rimOf, stretchOfRim } from "../movement/rim.js";
import type { Position } from "../state.js";
import { teamOf, teamWith } from "../teams.js";
import type { Zone } from "./mission.js";

export const BOTTOM = 0;
export const TOP = 1;

/** How far along a shared zone a player gathers, from 0 to 1, so that team-mates start apart. */
function shareOf(position: Position, seat: Seat): number {
  const team = teamWith(position, seat);
  return (team.indexOf(seat) + 0.5) / team.length;
}

/** The player's own part of the row that lies `depth` squares in from an end. */
export function postAt(position: Position, seat: Seat, end: number, depth = 0): Square {
  const { map } = position.scenario;
  const row = rowOf(homeSquare(map, end, Math.min(depth, map.rows - 1)));
  return square(Math.floor((map.columns - end) * shareOf(position, seat)), row);
}

/** ME-SETUP-3. Team-mates share the end. */
export function endZone(position: Position, seat: Seat, end: number): Zone {
  const post = postAt(position, seat, end);
  const rule = `on your own edge, which is row ${rowOf(post) + 1}`;
  return { squares: edgeRows(position.scenario.map, end, 1), posts: [post], rule };
}

/** Opposite ends for two sides, and a stretch of the edge each for more (ME-TEAM-2). */
export function homeZone(position: Position, seat: Seat): Zone {
  const { map, teams } = position.scenario;
  if (teams === 2) return endZone(position, seat, teamOf(position, seat));
  const squares = stretchOfRim(map, teamOf(position, seat), teams);
  const along = (share: number): Square => present(squares[Math.floor((squares.length - 1) * share)], "an edge square");
  const rule = `on your own stretch of the edge, from ${formatSquare(along(0))} to ${formatSquare(along(1))}`;
  return { squares, posts: [along(shareOf(position, seat))], rule };
}

/** The player's own square of the edge, spreading a team evenly round the board, and then so many laps further on. */
export function rimPost(position: Position, seat: Seat, laps = 0): Square {
  const rim = rimOf(position.scenario.map);
  const team = teamWith(position, seat);
  const along = team.indexOf(seat) / team.length + laps;
  return present(rim[Math.round(along * rim.length) % rim.length], "an edge square");
}

export function rimZone(position: Position, posts: readonly Square[]): Zone {
  return { squares: rimOf(position.scenario.map), posts, rule: "on any edge" };
}

export function bottomRow({ scenario: { map } }: Position): Pick<Area, "squares" | "where"> {
  return { squares: edgeRows(map, BOTTOM, 1), where: `row ${map.rows}` };
}
