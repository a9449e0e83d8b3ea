import { checkCanPost } from "../discord/call.js";
import { SYSTEM_OPTION } from "../discord/combatants.js";
import { type CommandGroup, command, suggested } from "../discord/command.js";
import { buttonRows, panelButton } from "../discord/components.js";
import { bold, markdown, plain } from "../discord/markdown.js";
import { concede, join } from "../discord/presses.js";
import { forceScreen } from "../discord/screens/force.js";
import { systemFor } from "../discord/subject.js";
import { matching, suggestSystems } from "../discord/suggestions.js";
import { Refusal } from "../engine/refusal.js";
import { cancelGame, createGame } from "../games/lobby.js";
import { isSeated, loadSitting, seatName, waitingFor } from "../games/sitting.js";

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
    opponent: { type: "user", description: "Keep the other seat for this person" },
  },
  async run(call, { system, mission, map, points, units, opponent }) {
    checkCanPost(call);
    if (opponent?.isBot) throw new Refusal("A bot can't take a seat. Name a person, or leave the seat open.");
    const options = { mission, map, points, units };
    const ruleset = await systemFor(call, system);
    const idle = (["points", "units"] as const).find(
      (name) => options[name] !== undefined && !ruleset.setUp.takes.includes(name),
    );
    if (idle) throw new Refusal(`The ${idle} option means nothing in ${ruleset.name}. Leave it out.`);
    const { guildId, channelId } = call;
    const sitting = await createGame(call.games, call, {
      guildId,
      channelId,
      ruleset,
      options,
      opponent,
    });
    return { as: "private", ...forceScreen(sitting) };
  },
  async suggest(call, { system, mission, map }, focused) {
    if (focused === "system") return suggestSystems(system);
    const { setUp } = await systemFor(call, system);
    return focused === "map" ? matching(setUp.maps(mission), map) : matching(setUp.missions, mission);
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
        plain(sitting.players.map(({ seat }) => seatName(sitting, seat)).join(" against ")),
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
  description: "Call the game off with no result. After deployment this needs Manage Server",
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
    command({ name: "join", description: "Take the open seat", options: {}, run: (call) => join(call, call) }),
    status,
    command({
      name: "concede",
      description: "Give up: your opponent wins at once",
      options: {},
      run: (call) => concede(call, call),
    }),
    cancel,
  ],
};
