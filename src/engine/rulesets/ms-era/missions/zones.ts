import { formatSquare, rowOf, type Square, square } from "../../../board/square.js";
import { present } from "../../../lists.js";
import type { Seat } from "../../../seat.js";
import { homeSquare } from "../../../setup/mustering.js";
import { edgeRows, rimOf, stretchOfRim } from "../../../setup/placing.js";
import { teamOf, teamWith } from "../teams.js";
import type { Position } from "../view.js";
import type { Zone } from "./mission.js";

export const BOTTOM = 0;
export const TOP = 1;

/** How far along a shared zone a player gathers, from 0 to 1, so that team-mates start apart. */
export function shareOf(position: Position, seat: Seat): number {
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
  const ideal = postAt(position, seat, end);
  const rule = `on your own edge, which is row ${rowOf(ideal) + 1}`;
  return { squares: edgeRows(position.scenario.map, end, 1), ideal, rule };
}

/** Opposite ends for two sides, and a stretch of the edge each for more (ME-TEAM-2). */
export function homeZone(position: Position, seat: Seat): Zone {
  const { map, teams } = position.scenario;
  if (teams === 2) return endZone(position, seat, teamOf(position, seat));
  const squares = stretchOfRim(map, teamOf(position, seat), teams);
  const along = (share: number): Square => present(squares[Math.floor((squares.length - 1) * share)], "an edge square");
  const rule = `on your own stretch of the edge, from ${formatSquare(along(0))} to ${formatSquare(along(1))}`;
  return { squares, ideal: along(shareOf(position, seat)), rule };
}

/** Any edge. Sortie spreads a team evenly round the board. */
export function rimZone(position: Position, seat: Seat): Zone {
  const squares = rimOf(position.scenario.map);
  const team = teamWith(position, seat);
  const ideal = squares[Math.round((team.indexOf(seat) * squares.length) / team.length)];
  return { squares, ideal: present(ideal, "an edge square"), rule: "on any edge" };
}
