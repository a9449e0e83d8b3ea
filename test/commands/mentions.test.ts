import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { SLASH_COMMANDS } from "../../src/commands/all.js";

const ROOT = new URL("../../", import.meta.url);
/** Matches a command, perhaps a subcommand, and the rest of its code span, string or sentence. */
const MENTION = /(?<=^|[\s`"(])\/([a-z]+)(?![\w/.-]*[/\w])(?: ([a-z-]+)(?![\w:]))?([^`"|/\n,]*)/gm;
const NOT_COMMANDS = ["health", "metrics", "api"];

function filesIn(folder: string, ending: string) {
  const names = readdirSync(new URL(folder, ROOT), { recursive: true, encoding: "utf8" });
  return names
    .filter((name) => name.endsWith(ending) && !/generated|practice\W/.test(name))
    .map((name) => folder + name);
}

/** In code, a slash may also begin a regular expression. */
function faultsIn(text: string, isCode = false) {
  return [...text.matchAll(MENTION)].flatMap(([whole, name, next, rest]) => {
    const command = SLASH_COMMANDS.find((each) => each.name === name);
    if (!command) return isCode || NOT_COMMANDS.includes(name) ? [] : [whole];
    const leaf = "subcommands" in command ? command.subcommands.find((each) => each.name === next) : command;
    if (!leaf) return next && rest === "" ? [whole] : [];
    const options = [...rest.matchAll(/ ([a-z-]+):(?! )/g)].map(([, option]) => option);
    return options.every((option) => option in leaf.options) ? [] : [whole];
  });
}

it("finds a command, subcommand or option that does not exist", () => {
  expect(faultsIn("`/shoot`, `/game start`, `/board text:True` and `/game new computer:easy`")).toEqual([
    "/shoot",
    "/game start",
    "/board text:True",
  ]);
});

it("names only real commands and options, in the docs and in the bot's own words", () => {
  const files = ["README.md", ...filesIn("docs/", ".md"), ...filesIn("src/", ".ts")];
  const faults = files.flatMap((file) =>
    faultsIn(readFileSync(new URL(file, ROOT), "utf8"), file.endsWith(".ts")).map((fault) => `${file}: ${fault}`),
  );
  expect(faults).toEqual([]);
});
