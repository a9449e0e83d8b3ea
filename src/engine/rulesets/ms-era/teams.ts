import { mapped, range } from "../../basics/lists.js";
import { ENEMY, type Seat } from "../../basics/seat.js";
import type { MissionData, Role, RoleData } from "./data/missions.js";

/** A state, a view or any other position. */
interface Seating {
  readonly defender?: number;
  readonly scenario: { readonly mission: MissionData; readonly players: number; readonly teams: number };
}

/** Teams count from 0, and are seated alternately (ME-TURN-1). The co-op enemy is a team of its own. */
export function teamOf({ scenario }: Seating, seat: Seat): number {
  return seat === ENEMY ? ENEMY : seat % scenario.teams;
}

/** ME-TERM-4. Resources have no seat, and are nobody's friend. */
export function areFriends(seating: Seating, seat: Seat, other: Seat | undefined): boolean {
  return other !== undefined && teamOf(seating, seat) === teamOf(seating, other);
}

/** The players on the seat's team, in order, itself included. */
export function teamWith(seating: Seating, seat: Seat): Seat[] {
  const team: Seat[] = [];
  for (let other = 0; other < seating.scenario.players; other++) if (areFriends(seating, seat, other)) team.push(other);
  return team;
}

export function teamsOf(seating: Seating): Seat[][] {
  return mapped(range(0, seating.scenario.teams - 1), (first) => teamWith(seating, first));
}

export function isCooperative({ scenario }: Seating): boolean {
  return scenario.mission.enemy !== undefined;
}

export function roleOf(seating: Seating, seat: Seat): Role | undefined {
  if (seating.defender === undefined) return undefined;
  return teamOf(seating, seat) === seating.defender ? "defender" : "attacker";
}

export function roleDataOf(seating: Seating, seat: Seat): RoleData | undefined {
  const role = roleOf(seating, seat);
  return role && seating.scenario.mission.roles?.[role];
}

/** The first player in a role. Two teams sit alternately, so it is seat 0 or seat 1. */
export function leaderOf({ defender = 0 }: Seating, role: Role): Seat {
  return role === "defender" ? defender : 1 - defender;
}

/** ME-STOLEN-1, ME-STOLEN-7. */
export function namesStolenUnit(seating: Seating, seat: Seat): boolean {
  return roleDataOf(seating, seat)?.steals === true && teamWith(seating, seat)[0] === seat;
}
