import { ENEMY, type Seat, sideName } from "../../../basics/seat.js";
import { type ReportRules, tagsBySeat } from "../../../core/report-rules.js";
import { sideOf } from "../../../skirmish/battle.js";
import { isSeated, isToPlay } from "../../../skirmish/battle-view.js";
import { battleReport } from "../../../skirmish/rules.js";
import { totalScore } from "../../../skirmish/score.js";
import { type BattleStory, briefingOf, PLACING_ADVICE } from "../../../skirmish/story/story.js";
import { unitsOf } from "../../../skirmish/units.js";
import { heading, type Line, note, text } from "../../../text/lines.js";
import { count, dotted, formatHalves, listOf } from "../../../text/words.js";
import { canCallBackup } from "../actions/backup.js";
import { GLOSSARY } from "../data/glossary.js";
import { GAME } from "../data/missions.js";
import { cardHeldBack } from "../hand.js";
import { missionOf } from "../missions/all.js";
import { unitsAtExit } from "../missions/exits.js";
import type { SeatView, State, View } from "../state.js";
import { roleDataOf, teamsOf } from "../teams.js";
import { ACTIONS_PER_TURN, placeOf } from "../unit.js";
import { isLastChance, teamCredits } from "../winning.js";
import { sceneOf } from "./scene.js";
import { secretsOf, unseenBlips } from "./secrets.js";
import { unitCard } from "./unit-card.js";

function briefing(view: View): Line[] {
  const { mission, points, players, teams } = view.scenario;
  const roles = teamsOf(view).flatMap((team, leader) => {
    const role = roleDataOf(view, leader);
    return role ? [text(`${listOf(team.map(sideName))} (${role.name}): ${role.brief}`)] : [];
  });
  const hasPlainTeams = roles.length === 0 && teams > 1 && teams < players;
  const limit = `It lasts at most ${mission.lastRound} rounds.`;
  const company = players === 1 ? " To bring friends, start it with players:2 or more." : "";
  const unlessAway = missionOf(view).hasGetaway ? " before it has scored by getting away" : "";
  const smallPrint = mission.enemy
    ? `${limit}${company}`
    : `${limit} If credits are level, the side with more points on the board wins. A side that quits the field can't win, nor can one that is wiped out${unlessAway}.`;
  const lineUp = teamsOf(view).map((team) => listOf(team.map(sideName)));
  return [
    ...briefingOf(GAME, view, `${points} points`),
    ...roles,
    ...(mission.details ?? []).map(note),
    note(smallPrint),
    ...(hasPlainTeams ? [text(`${lineUp.join(" against ")}. A team's credits are added together.`)] : []),
  ];
}

function placesOf({ units, passengers, own }: SeatView): string {
  const planned = [...units, ...passengers].filter(({ seat }) => seat === own.seat);
  return planned.map((unit) => `${unit.tag} ${placeOf(unit)}${unit.prize ? ` (${unit.prize})` : ""}`).join(", ");
}

function advice(view: View): string {
  if (!isSeated(view)) return "";
  const { stage, seat } = view.own;
  const role = roleDataOf(view, seat);
  if (stage === "choosing") return role ? `Your side (${role.name}) ${role.brief}` : "";
  if (stage === "placing") return `${PLACING_ADVICE} ${placesOf(view)}.`;
  return isToPlay(view, seat) ? turnAdvice(view) : "";
}

function turnAdvice(view: SeatView): string {
  const { seat } = view.own;
  if (canCallBackup(view)) return "You can call Backup now, but not once you have done anything else.";
  if (isLastChance(view)) return "You have no units left and can't call Backup. End your turn.";
  if (unitsOf(view, seat).length === 0) return "You have no units left. End your turn.";
  const leavers = unitsAtExit(view, seat).map(({ tag }) => tag);
  if (leavers.length > 0) return `${listOf(leavers)} can score by leaving the board now.`;
  const active = unitsOf(view, seat).filter((unit) => unit.actionsLeft > 0);
  if (active.length === 0) return "Every unit has used its actions. End your turn when you are ready.";
  if (unitsOf(view, seat).every((unit) => unit.actionsLeft === ACTIONS_PER_TURN)) return "Each unit has 2 actions.";
  return `Actions left: ${active.map(({ tag, actionsLeft }) => `${tag} (${actionsLeft})`).join(", ")}.`;
}

function itemised(view: View, seat: Seat): Line[] {
  const items = sideOf(view, seat).score.map(({ amount, reason }) => `${reason} (${formatHalves(amount)})`);
  return [
    text(`${sideName(seat)}: ${count(totalScore(view, seat), "credit")}`),
    ...(items.length > 0 ? [note(dotted(...items))] : []),
  ];
}

/** Team by team, each with its best player first, which is how co-op ranks them (ME-COOP-11). */
function score(view: View): Line[] {
  return teamsOf(view).flatMap((team) => {
    const total = heading(`${listOf(team.map(sideName))}: ${count(teamCredits(view, team), "credit")}`);
    const ranked = team.toSorted((a, b) => totalScore(view, b) - totalScore(view, a));
    return [...(team.length > 1 ? [total] : []), ...ranked.flatMap((seat) => itemised(view, seat))];
  });
}

export const story: BattleStory<View> = {
  primer: [
    text("Each turn, each unit has 2 actions: move a stick (3 squares), shoot, fight, repair or pick up."),
    text("R3 M2 D3 is 3 dice to shoot, 2 in melee and 3 against shots. 3 hits destroy it."),
    text(
      "The highest die wins, or the next on a tie, so 6 5 1 beats 6 3. A winning attack scores a hit for each die above the defender's best, and at least 1.",
    ),
    text("Range and damage cost dice. Cover and cards add them."),
    text("Kills and some blips (face-down finds) pay credits, which are the score."),
  ],
  glossary: GLOSSARY,
  isOutdated: (event, { own }) => cardHeldBack.is(event) && !own?.hand.includes(event.card),
  briefing,
  ownGoal: (view) => view.own && missionOf(view).goalOf?.(view, view.own.seat),
  handOvers: ({ scenario: { mission, players } }) => mission.usualRounds * players,
  advice,
  secrets: secretsOf,
  score,
  unit: unitCard,
  scene: sceneOf,
};

export const report: ReportRules<State> = {
  ...battleReport("hits"),
  tags: (state) => (state.enemy ? tagsBySeat(state).set(ENEMY, state.enemy.tags) : tagsBySeat(state)),
  // A report counts set-up as part of the first round.
  round: ({ round }) => Math.max(1, round),
  unseen: unseenBlips,
};
