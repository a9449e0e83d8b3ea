import { skipChoosing } from "../../discord/handlers/force.js";
import { autocompleteSystems, choicesMatching } from "../../discord/interaction/autocomplete-choices.js";
import { autocompleteOption, command } from "../../discord/interaction/command.js";
import { destinationOf } from "../../discord/interaction/context.js";
import { SYSTEM_OPTION, systemFor } from "../../discord/interaction/scope.js";
import { MOST_PLAYERS } from "../../discord/messages/sides.js";
import { forceScreen } from "../../discord/screens/force.js";
import { isAccepted, Refusal } from "../../engine/basics/refusal.js";
import { PACES } from "../../games/clock/pace.js";
import { createGame } from "../../games/lobby/new-game.js";
import { findServerMap, serverMapChoices } from "../../games/saved/maps.js";
import { LEVELS } from "../../opponent/player.js";

export const gameNewCommand = command({
  name: "new",
  description: "Start a game in this channel, or in a new thread of it",
  options: {
    system: SYSTEM_OPTION,
    mission: autocompleteOption("What to fight for"),
    map: autocompleteOption("Where to fight"),
    points: { type: "integer", description: "The size of each force", min: 1, max: 10_000 },
    measure: {
      type: "text",
      description: "What to measure in, in games with a choice",
      choices: ["inches", "centimetres"],
    },
    opponent: { type: "user", description: "Keep a seat for this person" },
    computer: { type: "text", description: "Play the computer: it takes every seat that is left", choices: LEVELS },
    pace: {
      type: "text",
      description: "Time for each turn. Relaxed is 3 days, standard (the default) 1 day, and brisk 8 hours",
      choices: [...PACES, "no clock"],
    },
    thread: { type: "boolean", description: "Play in a new thread, so that this channel can host many games" },
    players: { type: "integer", description: "How many seats, in games for more than two", min: 1, max: MOST_PLAYERS },
    teams: { type: "integer", description: "How many teams the players form", min: 2, max: MOST_PLAYERS },
    ready: { type: "boolean", description: "Skip choosing a force: take a ready-made one, deployed for you" },
  },
  async run(context, { system, map, opponent, computer, pace, thread, ready, ...chosen }) {
    const location = destinationOf(context, thread);
    if (opponent?.isBot) throw new Refusal("A bot can't take a seat. Name a person, or use the computer option.");
    const { app, guildId } = context;
    const ruleset = await systemFor(context, system);
    const serverMap = map === undefined ? undefined : await findServerMap(app, guildId, map);
    const options = { ...chosen, map: serverMap ?? map };
    const playerView = await createGame(app, context, { location, ruleset, options, opponent, computer, pace });
    const screen = ready ? await skipChoosing(context, playerView) : forceScreen(playerView);
    const directions = thread
      ? ["-# Your game is getting its own thread. These buttons work here, and its commands there."]
      : [];
    return { as: "private", ...screen, blocks: [...directions, ...screen.blocks] };
  },
  async autocomplete(context, { system, mission, map }, focused) {
    if (focused === "system") return autocompleteSystems(system);
    const { setUp } = await systemFor(context, system);
    if (focused === "mission") {
      const missions = choicesMatching(setUp.missions, mission);
      if (map === undefined) return missions;
      const chosen = (await findServerMap(context.app, context.guildId, map)) ?? map;
      return missions.filter(({ value }) => isAccepted(() => setUp.create({ mission: value, map: chosen })));
    }
    return choicesMatching([...setUp.maps(mission), ...(await serverMapChoices(context.app, context.guildId))], map);
  },
});
