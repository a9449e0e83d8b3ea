import { mapped } from "../../../basics/lists.js";
import { sideName } from "../../../basics/seat.js";
import type { Progress } from "../../../core/ruleset.js";
import { battleProgress } from "../../../skirmish/turns/turn-order.js";
import { dotted } from "../../../text/words.js";
import { missionOf } from "../missions/all.js";
import { deploymentOrder } from "../set-up/deployment.js";
import type { View } from "../state.js";
import { isCooperative, roleDataOf, teamsOf } from "../teams.js";
import { isLastChance } from "../winning.js";

/** A round limit is shown once it is nearer than this. */
const ROUNDS_OF_NOTICE = 5;

function seatingOf(view: View): Pick<Progress, "teams" | "roles"> {
  const { players, teams } = view.scenario;
  const roles = mapped(view.sides, (_, seat) => roleDataOf(view, seat)?.name).filter((name) => name !== undefined);
  return {
    teams: teams < players || isCooperative(view) ? teamsOf(view) : undefined,
    roles: roles.length > 0 ? roles : undefined,
  };
}

function headlineOf(view: View): string {
  const { round, turn, scenario } = view;
  const { lastRound, usualRounds } = scenario.mission;
  const isLimitNear = lastRound === usualRounds || lastRound - round < ROUNDS_OF_NOTICE;
  return dotted(
    `Round ${round}${isLimitNear ? ` of ${lastRound}` : ""}`,
    `${sideName(turn.seat)} to play`,
    missionOf(view).status?.(view),
    isLastChance(view) && "last chance for Backup",
  );
}

export function progressOf(view: View): Progress {
  const isSettingUp = view.turn.number === 0;
  const { seats, turn, awaited, headline } = battleProgress(view, isSettingUp ? deploymentOrder(view) : undefined);
  const { teams, roles } = seatingOf(view);
  return { seats, turn, awaited, headline: isSettingUp ? headline : headlineOf(view), teams, roles };
}
