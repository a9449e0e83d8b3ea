import { checkCanPost } from "../discord/call.js";
import { SYSTEM_OPTION } from "../discord/combatants.js";
import { type CommandGroup, command, suggested } from "../discord/command.js";
import { buttonRows, panelButton } from "../discord/components.js";
import { bold, markdown, plain } from "../discord/markdown.js";
import { forceScreen } from "../discord/screens/force.js";
import { addComputer, concede, join } from "../discord/seats.js";
import { lineUp } from "../discord/sides.js";
import { systemFor } from "../discord/subject.js";
import { matching, suggestSystems } from "../discord/suggestions.js";
import { range } from "../engine/lists.js";
import { Refusal } from "../engine/refusal.js";
import { sideName } from "../engine/seat.js";
import { cancelGame, createGame } from "../games/lobby.js";
import { findServerMap, serverMapChoices } from "../games/server-maps.js";
import { isSeated, loadSitting, seatName, waitingFor } from "../games/sitting.js";
import { LEVELS } from "../opponent/player.js";

const MOST_PLAYERS = 6;
const SIDES = range(0, MOST_PLAYERS - 1).map(sideName);

const newGame = command({
  name: "new",
  description: "Start a game in this channel",
  options: {
    system: SYSTEM_OPTION,
    mission: suggested("What to fight for"),
    map: suggested("Where to fight"),
    points: { type: "integer", description: "The size of each force", min: 1, max: 10_000 },
    units: {
      type: "text",
      description: "What to measure in, in games with a choice",
      choices: ["inches", "centimetres"],
    },
    opponent: { type: "user", description: "Keep a seat for this person" },
    computer: { type: "text", description: "Play the computer: it takes every seat that is left", choices: LEVELS },
    players: { type: "integer", description: "How many seats, in games for more than two", min: 1, max: MOST_PLAYERS },
    teams: { type: "integer", description: "How many teams the players form", min: 2, max: MOST_PLAYERS },
  },
  async run(call, { system, map, opponent, computer, ...chosen }) {
    checkCanPost(call);
    if (opponent?.isBot) throw new Refusal("A bot can't take a seat. Name a person, or use the computer option.");
    const { games, guildId, channelId } = call;
    const ruleset = await systemFor(call, system);
    const serverMap = map === undefined ? undefined : await findServerMap(games, guildId, map);
    const options = { ...chosen, map: serverMap ?? map };
    const sitting = await createGame(games, call, { guildId, channelId, ruleset, options, opponent, computer });
    return { as: "private", ...forceScreen(sitting) };
  },
  async suggest(call, { system, mission, map }, focused) {
    if (focused === "system") return suggestSystems(system);
    const { setUp } = await systemFor(call, system);
    if (focused === "mission") return matching(setUp.missions, mission);
    return matching([...setUp.maps(mission), ...(await serverMapChoices(call.games, call.guildId))], map);
  },
});

const joinGame = command({
  name: "join",
  description: "Take an open seat, or give one to the computer",
  options: {
    side: { type: "text", description: "Which seat, if several are open", choices: SIDES },
    computer: { type: "text", description: "Seat the computer instead of yourself", choices: LEVELS },
  },
  run(call, { side, computer }) {
    const seat = side === undefined ? undefined : SIDES.indexOf(side);
    return computer ? addComputer(call, call, computer, seat) : join(call, call, seat);
  },
});

const status = command({
  name: "status",
  description: "Who is playing, the score, and whom the game is waiting for",
  options: {},
  async run(call) {
    const sitting = await loadSitting(call.games, call, call.person);
    const { story } = sitting.ruleset;
    const isLive = sitting.status === "live";
    return {
      as: "private",
      blocks: [
        ...markdown(story.briefing(sitting.view)),
        plain(lineUp(sitting, (seat) => seatName(sitting, seat))),
        "",
        bold(sitting.headline),
        plain(isLive ? waitingFor(sitting) : (sitting.outcome?.reason ?? "It has no result.")),
        ...(sitting.turn > 0 ? markdown(story.score(sitting.view)) : []),
      ],
      rows: buttonRows(isLive && isSeated(sitting) ? [panelButton(sitting.gameId)] : []),
    };
  },
});

const cancel = command({
  name: "cancel",
  description: "Call the game off with no result. Once a battle between people has begun, this needs Manage Server",
  options: {},
  async run(call) {
    await cancelGame(call.games, call, call.person, call.isOrganiser);
    return { as: "private", blocks: ["The game is cancelled."] };
  },
});

export const game: CommandGroup = {
  name: "game",
  description: "Start, join and end games",
  subcommands: [
    newGame,
    joinGame,
    status,
    command({
      name: "concede",
      description: "Give up. If others still have a game to play, the computer takes your seat",
      options: {},
      run: (call) => concede(call, call),
    }),
    cancel,
  ],
};
