import {
  autocompleteSystems,
  choicesMatching,
  completeList,
  splitListOption,
} from "../../discord/interaction/autocomplete-choices.js";
import { autocompleteOption, command, type OptionValues } from "../../discord/interaction/command.js";
import { destinationOf, type InteractionContext } from "../../discord/interaction/context.js";
import { SYSTEM_OPTION, systemFor } from "../../discord/interaction/scope.js";
import { replyAwaitingApproval } from "../../discord/league/changes.js";
import { leagueCommand } from "../../discord/league/command.js";
import { panelReply } from "../../discord/league/playing.js";
import { leagueRulesBlocks } from "../../discord/league/screens/rules.js";
import { isAccepted, Refusal } from "../../engine/basics/refusal.js";
import type { Ruleset } from "../../engine/core/ruleset.js";
import type { Choice } from "../../engine/forms/form.js";
import { rulesetNamed } from "../../engine/rulesets/registry.js";
import { MAX_NAME_LENGTH } from "../../engine/text/names.js";
import { submitChange } from "../../league/approval/requesting.js";
import { requireLeague } from "../../league/league.js";
import { createLeague } from "../../league/organising/settings.js";
import {
  changedRules,
  KNOCK_OUT_DRAW_RULES,
  LEAGUE_PACES,
  type LeagueRules,
  NO_SHOW_RULES,
  REPEAT_DAYS,
  UNFINISHED_GAME_RULES,
  VERDICTS,
} from "../../league/rules.js";

const BASICS = {
  system: SYSTEM_OPTION,
  points: { type: "integer", description: "The size of each force", min: 1, max: 10_000 },
  missions: autocompleteOption("The pool, separated by commas. Rounds take them in turn"),
  pace: { type: "text", description: "The clock of its games", choices: LEAGUE_PACES },
  "report-only": { type: "boolean", description: "Pair players and take their reports, with no games in Discord" },
} as const;

const FINER_POINTS = {
  "lose-on-time": { type: "boolean", description: "Running out of time loses a game at once" },
  "confirm-hours": { type: "integer", description: "When silence confirms a report", min: 1, max: 720 },
  "repeat-limit": {
    type: "integer",
    description: `How many matches two players can arrange in ${REPEAT_DAYS} days`,
    min: 1,
    max: 1000,
  },
  "preview-hours": {
    type: "integer",
    description: "How long a paired round waits before it opens by itself",
    min: 0,
    max: 720,
  },
  "win-points": { type: "integer", description: "Season points for a win", min: 0, max: 100 },
  "draw-points": { type: "integer", description: "Season points for a draw", min: 0, max: 100 },
  "loss-points": { type: "integer", description: "Season points for a loss", min: 0, max: 100 },
  bye: { type: "text", description: "What a bye counts as", choices: VERDICTS },
  unfinished: {
    type: "text",
    description: "What decides a game at the round's deadline",
    choices: UNFINISHED_GAME_RULES,
  },
  "no-show": { type: "text", description: "What both players get if neither plays", choices: NO_SHOW_RULES },
  "knock-out-draw": { type: "text", description: "What decides a drawn knock-out game", choices: KNOCK_OUT_DRAW_RULES },
} as const;

function rulesFrom(options: Partial<OptionValues<typeof BASICS & typeof FINER_POINTS>>): Partial<LeagueRules> {
  const { system, points, missions, pace, bye, unfinished } = options;
  return {
    ...{ system, points, pace, bye, unfinished },
    missions: missions === undefined ? undefined : splitListOption(missions),
    isReportOnly: options["report-only"],
    forfeits: options["lose-on-time"],
    win: options["win-points"],
    draw: options["draw-points"],
    loss: options["loss-points"],
    confirmHours: options["confirm-hours"],
    repeatLimit: options["repeat-limit"],
    previewHours: options["preview-hours"],
    noShow: options["no-show"],
    knockOutDraw: options["knock-out-draw"],
  };
}

function autocompleteMissions({ id: system, setUp }: Ruleset, typed: string | undefined): Choice[] {
  return completeList(typed, (earlier, typing) =>
    choicesMatching(setUp.missions, typing).filter(({ value }) =>
      isAccepted(() => changedRules({}, { system, missions: [...earlier, value] })),
    ),
  );
}

export const leagueNewCommand = command({
  name: "new",
  description: "Make a league, which posts and opens its games in this channel",
  options: {
    name: { type: "text", description: "What to call it", required: true, maxLength: MAX_NAME_LENGTH },
    ...BASICS,
  },
  async run(context, { name, ...options }) {
    checkLeagueRoom(context, options["report-only"] ?? false);
    const league = await createLeague(context, context, name, {
      ...rulesFrom(options),
      system: (await systemFor(context, options.system)).id,
    });
    const next =
      "Players can now join and challenge each other. /league start begins a season, and /league settings changes these rules.";
    return panelReply(...leagueRulesBlocks(league), next);
  },
  autocomplete: async (context, { system, missions }, focused) =>
    focused === "system"
      ? autocompleteSystems(system)
      : autocompleteMissions(await systemFor(context, system), missions),
});

export const leagueSettingsCommand = leagueCommand({
  name: "settings",
  description: "See or change a league's rules",
  options: {
    name: { type: "text", description: "A new name", maxLength: MAX_NAME_LENGTH },
    ...BASICS,
    ...FINER_POINTS,
    "move-here": { type: "boolean", description: "Post, and open games, in this channel from now on" },
  },
  async run(context, league, options) {
    const { name, "move-here": isMoving } = options;
    const rules = rulesFrom(options);
    if (!isMoving && [name, ...Object.values(rules)].every((value) => value === undefined))
      return panelReply(...leagueRulesBlocks(league));
    const isHere = isMoving || context.channelId === league.channelId;
    if (isHere && (isMoving || rules.isReportOnly === false))
      checkLeagueRoom(context, rules.isReportOnly ?? league.rules.isReportOnly);
    const channelId = isMoving ? context.channelId : undefined;
    const waiting = await submitChange(context, league, context, { kind: "settings", rules, name, channelId, options });
    if (waiting) return replyAwaitingApproval(league, waiting);
    return panelReply("Saved.", "", ...leagueRulesBlocks(await requireLeague(context, context.guildId, league.id)));
  },
  autocomplete: async (_, league, { system, missions }, focused) =>
    focused === "system"
      ? autocompleteSystems(system).filter(({ value }) => league.matchCount === 0 || value === league.rules.system)
      : autocompleteMissions(rulesetNamed(system ?? league.rules.system), missions),
});

function checkLeagueRoom(context: InteractionContext, isReportOnly: boolean): void {
  if (!isReportOnly && context.channel.kind !== "channel")
    throw new Refusal(
      "A league opens a thread for each game, so it needs a text channel. Do this in one, or make it report-only.",
    );
  destinationOf(context, !isReportOnly);
}
