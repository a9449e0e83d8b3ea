import { type Settings, shardsOf, TOKEN_HELP } from "../../config/settings.js";
import { newRest } from "../../connection/client.js";
import { startUpFailure } from "../../connection/failures.js";
import { fetchApplication } from "../../discord/application.js";
import { count } from "../../engine/text/words.js";
import { backupFindings } from "./backups.js";
import { databaseFindings } from "./database.js";
import { commandFindings, installFindings, permissionFindings, tokenFindings } from "./discord.js";
import { type Finding, noteFinding, problemFinding } from "./finding.js";

type Report = Record<string, readonly Finding[]>;

const MARKS = { ok: "ok     ", note: "note   ", problem: "PROBLEM" };

function withoutDiscord(findings: readonly Finding[]): Report {
  const unchecked = [noteFinding("Not checked, because Discord could not be asked.")];
  return { Token: findings, Installs: unchecked, Commands: unchecked, Permissions: unchecked };
}

async function discordReport(settings: Settings): Promise<Report> {
  const shards = shardsOf(settings);
  if (settings.DISCORD_TOKEN === undefined)
    return withoutDiscord([problemFinding("There is no bot token.", TOKEN_HELP)]);
  const rest = newRest(settings.DISCORD_API_URL, settings.DISCORD_TOKEN);
  const failure = (error: unknown): Finding[] => [
    problemFinding(startUpFailure(error, settings.DISCORD_API_URL).message),
  ];
  try {
    const application = await fetchApplication(rest);
    return {
      Token: await tokenFindings(rest, application, shards.count),
      Installs: installFindings(application),
      Commands: await commandFindings(rest, application).catch(failure),
      Permissions: await permissionFindings(rest, application).catch(failure),
    };
  } catch (error) {
    return withoutDiscord(failure(error));
  }
}

function print(report: Report): void {
  for (const [subject, findings] of Object.entries(report)) {
    console.log(subject);
    for (const { verdict, says, fix } of findings) {
      const text = fix ? `${says}\n${fix}` : says;
      console.log(`  ${MARKS[verdict]}  ${text.replaceAll("\n", "\n           ")}`);
    }
  }
}

function settingFindings({ HOST_CONTACT }: Settings, misspelt: readonly string[]): Finding[] {
  const noContact = noteFinding(
    "Players are not told how to reach you. Discord asks that they can report a problem.",
    "Set HOST_CONTACT to an email address, a Discord name or a link. /help shows it.",
  );
  return [...misspelt.map((warning) => noteFinding(warning)), ...(HOST_CONTACT === undefined ? [noContact] : [])];
}

export async function doctor(settings: Settings, misspelt: readonly string[]): Promise<void> {
  const aboutSettings = settingFindings(settings, misspelt);
  const report = {
    ...(aboutSettings.length > 0 && { Settings: aboutSettings }),
    Database: await databaseFindings(settings.DATABASE_URL),
    Backups: await backupFindings(settings),
    ...(await discordReport(settings)),
  };
  print(report);
  const problems = Object.values(report)
    .flat()
    .filter(({ verdict }) => verdict === "problem").length;
  console.log(problems > 0 ? `\n${count(problems, "problem")} to fix.` : "\nSortie is ready to run.");
  if (problems > 0) process.exitCode = 1;
}
