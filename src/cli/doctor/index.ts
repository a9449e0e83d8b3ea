import { newRest, startUpFailure } from "../../connection.js";
import { count } from "../../engine/words.js";
import { type Settings, shardsOf, TOKEN_HELP } from "../../settings.js";
import { databaseFindings } from "./database.js";
import { applicationOf, commandFindings, permissionFindings, tokenFindings } from "./discord.js";
import { type Finding, note, problem } from "./finding.js";

type Report = Record<string, readonly Finding[]>;

const MARKS = { ok: "ok     ", note: "note   ", problem: "PROBLEM" };

function failure(error: unknown): Finding[] {
  return [problem(startUpFailure(error).message)];
}

function withoutDiscord(findings: readonly Finding[]): Report {
  const unchecked = [note("Not checked, because Discord could not be asked.")];
  return { Token: findings, Commands: unchecked, Permissions: unchecked };
}

async function discordReport(settings: Settings): Promise<Report> {
  const shards = shardsOf(settings);
  if (settings.DISCORD_TOKEN === undefined) return withoutDiscord([problem("There is no bot token.", TOKEN_HELP)]);
  const rest = newRest(settings.DISCORD_API_URL, settings.DISCORD_TOKEN);
  try {
    const application = await applicationOf(rest);
    return {
      Token: await tokenFindings(rest, application, shards.count),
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

export async function doctor(settings: Settings, misspelt: readonly string[]): Promise<void> {
  const report = {
    ...(misspelt.length > 0 && { Settings: misspelt.map((warning) => note(warning)) }),
    Database: await databaseFindings(settings.DATABASE_URL),
    ...(await discordReport(settings)),
  };
  print(report);
  const problems = Object.values(report)
    .flat()
    .filter(({ verdict }) => verdict === "problem").length;
  console.log(problems > 0 ? `\n${count(problems, "problem")} to fix.` : "\nSortie is ready to run.");
  if (problems > 0) process.exitCode = 1;
}
