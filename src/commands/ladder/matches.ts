import { choicesMatching } from "../../discord/interaction/autocomplete-choices.js";
import { autocompleteOption, type LeafCommand } from "../../discord/interaction/command.js";
import { handleChangeAnswer } from "../../discord/league/changes.js";
import { leagueCommand } from "../../discord/league/command.js";
import { autocompleteAnswerable, parseChangeSerial, parseMatchNumber } from "../../discord/league/options.js";
import {
  handleAcceptChallenge,
  handleDeclineChallenge,
  handleReportAnswer,
  panelReply,
} from "../../discord/league/playing.js";
import { handleReport } from "../../discord/league/reporting.js";
import { Refusal } from "../../engine/basics/refusal.js";
import type { Choice } from "../../engine/forms/form.js";
import type { League } from "../../league/league.js";
import { issueChallenge } from "../../league/matches/challenges.js";
import { resolvePendingChange } from "../../league/read-models/awaiting-answer.js";
import { missionLabel, VERDICTS } from "../../league/rules.js";

const opponentOption = { type: "user", description: "Whose, if several are waiting" } as const;

function poolOf({ rules }: League, typed: string | undefined): Choice[] {
  return choicesMatching(
    rules.missions.map((value) => ({ value, label: missionLabel(rules, value) })),
    typed,
  );
}

export const ladderChallengeCommand = leagueCommand({
  name: "challenge",
  description: "Challenge somebody to a rated game, or anybody",
  options: {
    opponent: { type: "user", description: "Leave it out for an open challenge" },
    mission: autocompleteOption("One of the league's"),
  },
  async run(context, league, { opponent, mission }) {
    if (opponent?.isBot)
      throw new Refusal("Games against the computer are never rated. Play one with /game new computer:hard.");
    await issueChallenge(context, league, context.person, opponent, mission);
    return panelReply(`Your challenge is posted in <#${league.channelId}>. Take it back with /ladder decline.`);
  },
  autocomplete: async (_, league, { mission }) => poolOf(league, mission),
});

export const ladderAcceptCommand = leagueCommand({
  name: "accept",
  description: "Accept a challenge",
  options: { opponent: opponentOption },
  run: handleAcceptChallenge,
});

export const ladderDeclineCommand = leagueCommand({
  name: "decline",
  description: "Turn a challenge down, or take back your own",
  options: { opponent: opponentOption },
  run: handleDeclineChallenge,
});

export const ladderReportCommand = leagueCommand({
  name: "report",
  description: "Tell of a game that you played on a real table",
  options: {
    result: { type: "text", description: "Yours", choices: VERDICTS, required: true },
    opponent: { type: "user", description: "Who you played, unless you have just one pairing" },
    mission: autocompleteOption("For the statistics"),
    force: { type: "text", description: "What you fielded, for the statistics" },
    "their-force": { type: "text", description: "What your opponent fielded" },
  },
  run: (context, league, { result: verdict, "their-force": theirForce, opponent, ...rest }) =>
    handleReport(context, league, { ...rest, verdict, theirForce }, opponent),
  autocomplete: async (_, league, { mission }) => poolOf(league, mission),
});

/** Defines a command that answers an opponent's report, or an organiser's change. */
function answering(name: "confirm" | "dispute", description: string): LeafCommand {
  return leagueCommand({
    name,
    description,
    options: {
      opponent: opponentOption,
      match: autocompleteOption("Which match or change, if several are waiting"),
    },
    async run(context, league, { opponent, match }) {
      const picked = parseChangeSerial(match);
      if (picked !== undefined) return handleChangeAnswer(context, league, name, picked);
      const number = match === undefined ? undefined : parseMatchNumber(match);
      const serial =
        match || !opponent ? await resolvePendingChange(context.app, league, context, name, number) : undefined;
      if (serial !== undefined) return handleChangeAnswer(context, league, name, serial);
      return handleReportAnswer(context, league, name, number === undefined ? { opponent } : { number });
    },
    autocomplete: autocompleteAnswerable(name),
  });
}

export const ladderConfirmCommand = answering(
  "confirm",
  "Confirm your opponent's report, or an organiser's change that waits for approval",
);
export const ladderDisputeCommand = answering(
  "dispute",
  "Send your opponent's report to the organisers, or turn down an organiser's change",
);
