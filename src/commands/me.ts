import { confirmErasure, exportOwnData } from "../discord/handlers/own-data.js";
import { choicesMatching } from "../discord/interaction/autocomplete-choices.js";
import { autocompleteOption, command } from "../discord/interaction/command.js";
import { buttonRows, privacyButton } from "../discord/messages/components.js";
import { escapeMarkdown, subtext } from "../discord/messages/markdown.js";
import { timestamp } from "../discord/messages/times.js";
import { Refusal } from "../engine/basics/refusal.js";
import { count } from "../engine/text/words.js";
import { parseQuietHours, timeZoneNamed, timeZones, zoneName } from "../games/clock/local-time.js";
import {
  AWAY_DAYS_PER_YEAR,
  changePreferences,
  findPersonalSettings,
  type PersonalSettings,
} from "../games/people/preferences.js";

const QUIET_EXAMPLES = ["22-7", "23-8", "0-9", "none"];

function profileBlocks(
  {
    timeZone,
    quietHours,
    awayUntil,
    awayDaysLeft,
    wantsDirectMessages,
    areDirectsClosed,
    wantsTerms,
  }: PersonalSettings,
  now: Date,
): string[] {
  const localTime = now.toLocaleTimeString("en-GB", { timeZone, timeStyle: "short" });
  const away = awayUntil > now.getTime() ? `until ${timestamp(awayUntil, "date")}` : "no";
  return [
    `**Time zone:** ${escapeMarkdown(zoneName(timeZone))}, where it is ${localTime}`,
    `**Quiet hours:** ${quietHours ? `${quietHours.from}:00 to ${quietHours.until}:00` : "none"}`,
    subtext("No reminder comes then, pings are silent, and no question's time runs out."),
    `**Away:** ${away}`,
    subtext(
      `Your clocks stand still while you are away, but a season's deadline still counts the time against you. You have ${count(awayDaysLeft, "day")} left this year.`,
    ),
    `**Direct messages:** ${wantsDirectMessages ? "on" : "off"}`,
    subtext(
      areDirectsClosed
        ? "Yours were closed when I last tried, so you are pinged in the channel. Open them, then use /me dms:True."
        : "They bring your calls to play and reminders. If yours are closed, you are pinged in the channel.",
    ),
    `**New terms** are ${wantsTerms ? "explained to you, once each" : "not explained to you"}.`,
  ];
}

export const meCommand = command({
  name: "me",
  description: "Choose how Sortie calls on you and teaches you in every server, or export or erase your data",
  options: {
    timezone: autocompleteOption("A large city near you, or an offset such as UTC-5"),
    quiet: autocompleteOption("Hours when you don't want to be disturbed, such as 23-7, or none"),
    away: {
      type: "integer",
      description: "Stop your clocks for so many days. 0 means you are back",
      min: 0,
      max: AWAY_DAYS_PER_YEAR,
    },
    dms: { type: "boolean", description: "Be called to play by direct message" },
    terms: { type: "boolean", description: "Explain each game's terms as you first meet them" },
    data: { type: "text", description: "Export or erase what Sortie stores about you", choices: ["export", "erase"] },
  },
  async run(context, { timezone, quiet, away, dms, terms, data }) {
    const { app, person } = context;
    const changes = {
      timeZone: timezone === undefined ? undefined : timeZoneNamed(timezone, app.now()),
      quiet: quiet === undefined ? undefined : parseQuietHours(quiet),
      awayDays: away,
      wantsDirectMessages: dms,
      wantsTerms: terms,
    };
    const isChanging = Object.values(changes).some((change) => change !== undefined);
    if (data && isChanging) throw new Refusal("Use the data option by itself. Nothing has changed.");
    if (data) return data === "export" ? exportOwnData(context) : confirmErasure(context);
    const profile = await (isChanging ? changePreferences(app, person, changes) : findPersonalSettings(app, person));
    const blocks = [...(isChanging ? ["Saved.", ""] : []), ...profileBlocks(profile, app.now())];
    return { as: "private", blocks, rows: buttonRows([privacyButton()]) };
  },
  async autocomplete(_, { timezone, quiet }, focused) {
    if (focused === "quiet")
      return choicesMatching(
        QUIET_EXAMPLES.map((value) => ({ value, label: value })),
        quiet,
      );
    return choicesMatching(
      timeZones().map(({ name, zone }) => ({ value: name, label: name, note: zone })),
      timezone,
    );
  },
});
