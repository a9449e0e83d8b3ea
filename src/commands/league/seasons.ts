import { leagueCommand } from "../../discord/league/command.js";
import {
  askToCloseSeason,
  handleDrop,
  handleExtendDeadline,
  handleNudge,
  handleOpenRound,
  handleStartSeason,
  handleSwap,
  showLeagueStatus,
} from "../../discord/league/organising.js";
import { escapeMarkdown } from "../../discord/messages/markdown.js";
import { CUTS } from "../../league/pairing/knock-out.js";
import { undoDrop } from "../../league/season/organising.js";
import { USUAL_ROUND_DAYS } from "../../league/season/rounds.js";

const FORMATS = { swiss: "swiss", "round robin": "roundRobin", ladder: "ladder" } as const;

export const leagueStartCommand = leagueCommand({
  name: "start",
  description: "Begin a season with everybody in the league",
  options: {
    format: {
      type: "text",
      description: "How it is played",
      choices: ["swiss", "round robin", "ladder"],
      required: true,
    },
    days: {
      type: "integer",
      description: `For each round (${USUAL_ROUND_DAYS} unless you say), or for a whole ladder season`,
      min: 1,
      max: 730,
    },
    rounds: {
      type: "integer",
      description: "Swiss only. By default, enough to leave one player unbeaten",
      min: 1,
      max: 30,
    },
    "knock-out": { type: "text", description: "How many go on to a knock-out", choices: CUTS.map(String) },
    ratings: { type: "text", description: "What happens to them when it closes", choices: ["carry", "reset"] },
  },
  async run(context, league, { format, days, rounds, "knock-out": cut, ratings }) {
    const plan = {
      format: FORMATS[format],
      days,
      rounds,
      cut: cut === undefined ? undefined : Number(cut),
      resetsRatings: ratings === "reset",
    };
    return handleStartSeason(context, league, { kind: "start", plan });
  },
});

export const leagueStatusCommand = leagueCommand({
  name: "status",
  description: "Every match and who is holding it up, or the next round's pairings",
  options: {},
  run: (context, league) => showLeagueStatus(context, league),
});

export const leagueSwapCommand = leagueCommand({
  name: "swap",
  description: "Have two players change places, before their Swiss round opens",
  options: {
    player: { type: "user", description: "One of them", required: true },
    other: { type: "user", description: "The other", required: true },
  },
  run: (context, league, { player, other }) => handleSwap(context, league, player, other),
});

export const leagueOpenCommand = leagueCommand({
  name: "open",
  description: "Open the round that has been paired, and its games",
  options: {},
  run: (context, league) => handleOpenRound(context, league),
});

export const leagueNudgeCommand = leagueCommand({
  name: "nudge",
  description: "Ping whoever is holding up the round",
  options: { player: { type: "user", description: "Only this player" } },
  run: (context, league, { player }) => handleNudge(context, league, player),
});

export const leagueExtendCommand = leagueCommand({
  name: "extend",
  description: "Make the deadline later",
  options: { days: { type: "integer", description: "By how many", required: true, min: 1, max: 365 } },
  run: (context, league, { days }) => handleExtendDeadline(context, league, days),
});

export const leagueDropCommand = leagueCommand({
  name: "drop",
  description: "Take a player out of the league and its season",
  options: {
    player: { type: "user", description: "They forfeit any match that they have yet to play", required: true },
    reason: { type: "text", description: "Why. Everybody sees it" },
    undo: { type: "boolean", description: "Take a drop back, so that they can win in this season again" },
  },
  async run(context, league, { player, reason, undo }) {
    if (!undo) return handleDrop(context, league, player, reason);
    await undoDrop(context, league, context, player, reason);
    return showLeagueStatus(
      context,
      league,
      0,
      escapeMarkdown(`${player.name} can win in this season again, once they are in the league.`),
    );
  },
});

export const leagueCloseCommand = leagueCommand({
  name: "close",
  description: "End the season now. After its last round it closes by itself",
  options: {},
  run: askToCloseSeason,
});
