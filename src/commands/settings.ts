import {
  autocompletePhotoSetting,
  changePhotoSettings,
  PHOTO_SETTINGS,
  photoSettingsBlock,
} from "../discord/handlers/photo-settings.js";
import { autocompleteSystems, choicesMatching } from "../discord/interaction/autocomplete-choices.js";
import { autocompleteOption, command } from "../discord/interaction/command.js";
import { bold, escapeMarkdown, subtext } from "../discord/messages/markdown.js";
import { Refusal } from "../engine/basics/refusal.js";
import { rulesetNamed } from "../engine/rulesets/registry.js";
import { normalise } from "../engine/text/names.js";
import { defaultSystems } from "../games/servers/default-systems.js";
import { chooseDefaultSystem, chooseOrganiserRole, organiserRoleOf } from "../games/storage/tables/servers.js";

const NONE = { value: "none", label: "None", note: "take the choice back" };
const UNPINGABLE =
  "⚠️ I can't ping that role when a league needs an organiser. In its settings, turn on “Allow anyone to @mention this role”.";

export const settingsCommand = command({
  name: "settings",
  description: "See or choose the default game here, who the organisers are, and which photos are shown",
  options: {
    system: autocompleteOption("The game that commands mean unless they name one"),
    scope: { type: "text", description: "The whole server unless you say", choices: ["server", "channel"] },
    organisers: {
      type: "role",
      description: "A role that makes somebody an organiser, or @everyone for none. Needs Manage Server",
    },
    ...PHOTO_SETTINGS,
  },
  async run(context, { system, scope, organisers, ...photoSettings }) {
    const { app, guildId } = context;
    if (system === undefined && scope !== undefined) throw new Refusal(`Say which system the ${scope} should have.`);
    if (organisers !== undefined && !context.canManageServer)
      throw new Refusal("Only somebody with Manage Server can choose the organisers' role.");
    if (!context.isOrganiser && [system, ...Object.values(photoSettings)].some((value) => value !== undefined))
      throw new Refusal("Only an organiser, such as somebody with Manage Server, can change the settings.");
    const ruleset = system === undefined || normalise(system) === NONE.value ? undefined : rulesetNamed(system);
    const photoChanges = await changePhotoSettings(context, photoSettings);
    if (system !== undefined) await chooseDefaultSystem(app, context, scope ?? "server", ruleset);
    // The @everyone role has the same id as the server.
    if (organisers !== undefined)
      await chooseOrganiserRole(app, guildId, organisers.id === guildId ? undefined : organisers.id);
    const role = await organiserRoleOf(app, guildId);
    const { server, channel, inForce } = await defaultSystems(context.app, context);
    return {
      as: "private",
      blocks: [
        ...photoChanges,
        bold(`The default game here is ${inForce.name}`),
        escapeMarkdown(`Server: ${server?.name ?? "not chosen"}. This channel: ${channel?.name ?? "not chosen"}.`),
        subtext("A channel's choice also holds in its threads. A game in progress outranks both."),
        `**Organisers** are people with Manage Server${role ? `, or the role <@&${role}>` : ""}.`,
        ...(role && organisers?.isMentionable === false ? [UNPINGABLE] : []),
        await photoSettingsBlock(context),
      ],
    };
  },
  autocomplete: async (context, options, focused) =>
    focused === "hide-photo" || focused === "show-photo"
      ? autocompletePhotoSetting(context, focused, options[focused])
      : [...autocompleteSystems(options.system), ...choicesMatching([NONE], options.system)],
});
