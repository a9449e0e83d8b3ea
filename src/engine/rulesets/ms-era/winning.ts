import { mapped, sum } from "../../basics/lists.js";
import { type Seat, sideName } from "../../basics/seat.js";
import type { Outcome } from "../../core/ruleset.js";
import { sideOf } from "../../skirmish/battle.js";
import { type Scored, totalScore } from "../../skirmish/score.js";
import { unitsOf } from "../../skirmish/units.js";
import { listOf, sentences } from "../../text/words.js";
import { HALF_COST } from "./data/design.js";
import { missionOf } from "./missions/all.js";
import { hasAchieved } from "./missions/endings.js";
import { type Position, type Side, type State, type View, viewOf } from "./state.js";
import { isCooperative, teamsOf, teamWith } from "./teams.js";

/** When a game ends, and who has won it. */

type Team = readonly Seat[];

/** A state or a view. */
interface Withdrawals extends Position {
  readonly sides: readonly Pick<Side, "withdrawn">[];
}

interface Ranking {
  readonly leaders: readonly Team[];
  /** Explains the ranking, unless credits alone decided it. */
  readonly note: string | false;
}

const PLAYERS_BEATEN = "The players have no units left.";

/** ME-WIN-4. Returns how the team has quit the field, to follow "quit the field, as", or nothing if it has not. */
export function howQuit(game: Withdrawals, team: Team): string | undefined {
  if (isCooperative(game)) return undefined;
  let points = 0;
  for (const seat of team) {
    for (const { cost, isPrize } of sideOf(game, seat).withdrawn) {
      if (isPrize) return "the stolen unit left by the wrong edge";
      points += cost;
    }
  }
  const isRouted = points > (game.scenario.points * team.length) / 2;
  return isRouted ? "more than half of the side's points left the board" : undefined;
}

function unitsOfTeam({ units, passengers }: Position, team: Team): Position["units"] {
  return units.concat(passengers).filter(({ seat }) => team.includes(seat));
}

/** ME-WIN-1. */
export function teamCredits(battle: Scored, team: Team): number {
  return sum(mapped(team, (seat) => totalScore(battle, seat)));
}

/** ME-WIN-5. */
export function hasGotAway(view: View, team: Team): boolean {
  const sides = mapped(team, (seat) => sideOf(view, seat));
  return hasAchieved(sides, "getaway");
}

function withMost(teams: readonly Team[], measure: (team: Team) => number): Team[] {
  const most = Math.max(...mapped(teams, measure));
  return teams.filter((team) => measure(team) === most);
}

/** ME-WIN-1. Returns more than one team if they are level on everything. */
function leadersOnCredits(view: View, teams: readonly Team[]): Ranking {
  const level = withMost(teams, (team) => teamCredits(view, team));
  const leaders = withMost(level, (team) => sum(mapped(unitsOfTeam(view, team), ({ cost }) => cost)));
  const isTieBroken = level.length > 1 && leaders.length === 1;
  return { leaders, note: isTieBroken && "Credits are level, so the side with more points on the board wins." };
}

/** ME-WIN-6. */
function isUnfought(view: View): boolean {
  return view.sides.every(({ score, damageTaken }) => score.length === 0 && damageTaken === 0);
}

/** Who wins a game between players if it stops now, and why, where credits do not show it (ME-WIN-1 to ME-WIN-6). */
export function verdictOf(view: View): { winners: Seat[]; notes?: string } {
  const teams: Team[] = teamsOf(view);
  const staying = teams.filter((team) => !howQuit(view, team));
  const holding = staying.filter((team) => unitsOfTeam(view, team).length > 0 || hasGotAway(view, team));
  const contenders = holding.length > 0 ? holding : staying;
  const { leaders, note }: Ranking =
    contenders.length === teams.length && isUnfought(view)
      ? { leaders: teams, note: "Nobody scored or took a hit, so nobody wins." }
      : leadersOnCredits(view, contenders);
  // A draw is everybody's, so in a free-for-all it must not lift a side that has lost.
  const isDraw = leaders.length === teams.length;

  const quitters = mapped(teams, (team) => {
    const how = howQuit(view, team);
    return how && `${listOf(mapped(team, sideName))} quit the field, as ${how}.`;
  });
  const isPassedOver = withMost(staying, (team) => teamCredits(view, team)).some((team) => !contenders.includes(team));
  return {
    winners: isDraw ? [] : leaders.flat(),
    notes: sentences(
      ...quitters,
      isPassedOver && "A side with no units on the board can't win.",
      note,
      !isDraw && leaders.length > 1 && "The sides that are level share the win.",
    ),
  };
}

/** The result of a game that ends now. Co-op players win or lose together (ME-COOP-11). */
export function outcomeOf(state: State, reason: string): Outcome {
  const view = viewOf(state, undefined);
  if (!isCooperative(state)) {
    const { winners, notes } = verdictOf(view);
    return { winners, reason: notes ? `${reason} ${notes}` : reason };
  }
  const failure = missionOf(state).whyFailed?.(view);
  return failure
    ? { winners: [], reason: `${reason} ${failure}`, isDefeat: true }
    : { winners: teamWith(state, 0), reason };
}

/** ME-WIN-2. */
function whyNoContest(state: State): string | undefined {
  const inPlay = teamsOf(state).filter((team) => team.some((seat) => isInPlay(state, seat)));
  if (inPlay.filter((team) => !howQuit(state, team)).length > 1) return undefined;
  if (inPlay.length > 1) return "Only one side is still fighting.";
  return state.units.length > 0 ? "Only one side has units left." : "No units are left.";
}

/** Call it after every action, and again as each turn ends. */
export function checkEnding(state: State, isTurnOver: boolean): void {
  if (isCooperative(state) && !state.sides.some((_, seat) => isInPlay(state, seat)))
    state.ending ??= { winners: [], reason: PLAYERS_BEATEN, isDefeat: true };
  const reason =
    missionOf(state).ending?.(state, isTurnOver) ?? (isCooperative(state) ? undefined : whyNoContest(state));
  if (reason) state.ending ??= outcomeOf(state, reason);
}

/**
 * ME-WIN-3. A player with no units plays on if Backup could bring one. That depends on the size of the hand, never on
 * what is in it, or the game's ending would give the hand away.
 */
export function isInPlay(state: State, seat: Seat): boolean {
  const { hand, dearestLoss } = sideOf(state, seat);
  return state.units.some((unit) => unit.seat === seat) || (hand.length > 0 && dearestLoss > HALF_COST);
}

/** Whether the active player has no units, and has the turn only because Backup could bring one. */
export function isLastChance(view: View): boolean {
  const { seat, backupBelow } = view.turn;
  return backupBelow > HALF_COST && sideOf(view, seat).handSize !== 0 && unitsOf(view, seat).length === 0;
}
