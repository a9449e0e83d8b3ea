import { type Seat, sideName } from "../../engine/basics/seat.js";
import { count, dotted } from "../../engine/text/words.js";
import { ALLOWANCES, type Pace } from "../../games/clock/pace.js";
import type { PlayerView } from "../../games/player-view.js";
import { HOUR } from "../../time/durations.js";
import { cutOffBlocks } from "./cut-off.js";

const STYLES = { relative: "R", date: "f", day: "d" };

/** Discord shows a timestamp in each reader's own time zone, and keeps a relative one up to date. */
export function timestamp(moment: number, style: keyof typeof STYLES = "relative"): string {
  return `<t:${Math.floor(moment / 1000)}:${STYLES[style]}>`;
}

function hours(time: number): string {
  return count(Math.round(time / HOUR), "hour");
}

export function paceSummary(pace: Pace): string {
  const { free, bank, cap, reaction } = ALLOWANCES[pace];
  return `${hours(free)} for each turn and ${hours(reaction)} for a question. Slower turns draw on a bank of ${hours(bank)}, and quicker ones fill it up to ${cap / HOUR}`;
}

function stateOf({ timing }: PlayerView, seat: Seat): string | undefined {
  const { deadline, isLate, awayUntil } = timing.seats[seat] ?? {};
  if (isLate) return "out of time";
  const away = awayUntil !== undefined && `away until ${timestamp(awayUntil, "date")}`;
  return dotted(away, deadline !== undefined && `time runs out ${timestamp(deadline)}`) || undefined;
}

/** Shows the deadline of each player that the game waits for, as markdown. */
export function deadlineBlocks(playerView: PlayerView): string[] {
  const { timing, awaited, status } = playerView;
  if (status === "live" && playerView.location.obstacle) return cutOffBlocks(playerView);
  if (!timing.pace || status !== "live" || awaited.length === 0) return [];
  if (timing.pausedUntil) return [`-# ⏸ The clocks are paused until ${timestamp(timing.pausedUntil, "date")}.`];
  return awaited.flatMap((seat) => {
    const state = stateOf(playerView, seat);
    return state ? [`-# ⏱ ${sideName(seat)}: ${state}`] : [];
  });
}

/** Shows the game's pace and each player's remaining time, as markdown. */
export function clockBlocks(playerView: PlayerView): string[] {
  const { pace, pausedUntil, seats } = playerView.timing;
  if (!pace) return [...cutOffBlocks(playerView), "-# There is no clock."];
  const people = seats.filter(({ seat }) => playerView.players[seat]?.person);
  const opening = pausedUntil ? `⏸ Paused until ${timestamp(pausedUntil, "date")}.` : "⏱";
  return [
    ...cutOffBlocks(playerView),
    `-# ${opening} Pace: ${pace}. ${paceSummary(pace)}.`,
    ...people.map(
      ({ seat, bank }) => `-# ${sideName(seat)}: ${dotted(`${hours(bank)} in the bank`, stateOf(playerView, seat))}`,
    ),
  ];
}
