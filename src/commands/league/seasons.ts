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
import { plain } from "../../discord/messages/markdown.js";
import { CUTS } from "../../league/pairing/knock-out.js";
import { undoDrop } from "../../league/season/organising.js";
import { USUAL_ROUND_DAYS } from "../../league/season/rounds.js";

const FORMATS = { swiss: "swiss", "round robin": "roundRobin", ladder: "ladder" } as const;

export const start = leagueCommand({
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
  async run(call, league, { format, days, rounds, "knock-out": cut, ratings }) {
    const plan = {
      format: FORMATS[format],
      days,
      rounds,
      cut: cut === undefined ? undefined : Number(cut),
      resetsRatings: ratings === "reset",
    };
    return handleStartSeason(call, league, { kind: "start", plan });
  },
});

export const status = leagueCommand({
  name: "status",
  description: "Every match and who is holding it up, or the next round's pairings",
  options: {},
  run: (call, league) => showLeagueStatus(call, league),
});

export const swap = leagueCommand({
  name: "swap",
  description: "Have two players change places, before their Swiss round opens",
  options: {
    player: { type: "user", description: "One of them", required: true },
    other: { type: "user", description: "The other", required: true },
  },
  run: (call, league, { player, other }) => handleSwap(call, league, player, other),
});

export const open = leagueCommand({
  name: "open",
  description: "Open the round that has been paired, and its games",
  options: {},
  run: (call, league) => handleOpenRound(call, league),
});

export const nudge = leagueCommand({
  name: "nudge",
  description: "Ping whoever is holding up the round",
  options: { player: { type: "user", description: "Only this player" } },
  run: (call, league, { player }) => handleNudge(call, league, player),
});

export const extend = leagueCommand({
  name: "extend",
  description: "Make the deadline later",
  options: { days: { type: "integer", description: "By how many", required: true, min: 1, max: 365 } },
  run: (call, league, { days }) => handleExtendDeadline(call, league, days),
});

export const drop = leagueCommand({
  name: "drop",
  description: "Take a player out of the league and its season",
  options: {
    player: { type: "user", description: "They forfeit any match that they have yet to play", required: true },
    reason: { type: "text", description: "Why. Everybody sees it" },
    undo: { type: "boolean", description: "Take a drop back, so that they can win in this season again" },
  },
  async run(call, league, { player, reason, undo }) {
    if (!undo) return handleDrop(call, league, player, reason);
    await undoDrop(call, league, call, player, reason);
    return showLeagueStatus(
      call,
      league,
      0,
      plain(`${player.name} can win in this season again, once they are in the league.`),
    );
  },
});

export const close = leagueCommand({
  name: "close",
  description: "End the season now. After its last round it closes by itself",
  options: {},
  run: askToCloseSeason,
});
