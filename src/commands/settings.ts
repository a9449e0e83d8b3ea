import { command, suggested } from "../discord/command.js";
import { bold, plain, subtext } from "../discord/markdown.js";
import { matching, suggestSystems } from "../discord/suggestions.js";
import { normalise } from "../engine/names.js";
import { Refusal } from "../engine/refusal.js";
import { rulesetNamed } from "../engine/rulesets/registry.js";
import { chooseDefaultSystem, defaultSystems } from "../games/default-systems.js";

const NONE = { value: "none", label: "None", note: "take the choice back" };

export const settings = command({
  name: "settings",
  description: "See or choose the default game here. Choosing needs Manage Server",
  options: {
    system: suggested("The game that commands mean unless they name one"),
    scope: { type: "text", description: "The whole server unless you say", choices: ["server", "channel"] },
  },
  async run(call, { system, scope }) {
    if (system === undefined && scope !== undefined) throw new Refusal(`Say which system the ${scope} should have.`);
    if (system !== undefined) {
      if (!call.isOrganiser) throw new Refusal("Only somebody with Manage Server can change the settings.");
      await chooseDefaultSystem(
        call.games,
        call,
        scope ?? "server",
        normalise(system) === NONE.value ? undefined : rulesetNamed(system),
      );
    }
    const { server, channel, inForce } = await defaultSystems(call.games, call);
    return {
      as: "private",
      blocks: [
        bold(`The default game here is ${inForce.name}`),
        plain(`Server: ${server?.name ?? "not chosen"}. This channel: ${channel?.name ?? "not chosen"}.`),
        subtext("A channel's choice also holds in its threads. A game in progress outranks both."),
      ],
    };
  },
  suggest: async (_, { system }) => [...suggestSystems(system), ...matching([NONE], system)],
});
