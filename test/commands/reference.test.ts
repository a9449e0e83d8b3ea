import { expect, it } from "vitest";
import { SLASH_COMMANDS } from "../../src/commands/all.js";
import { leafCommandsOf } from "../../src/discord/interaction/command.js";

function section([name, { description, options }]) {
  const rows = Object.entries(options).map(([option, spec]) => {
    const choices = spec.choices ? ` (${spec.choices.join(", ")})` : "";
    return `| \`${option}\`${spec.required ? ", required" : ""} | ${spec.description}${choices} |`;
  });
  return [
    `## /${name}`,
    "",
    `${description}.`,
    ...(rows.length > 0 ? ["", "| Option | Meaning |", "|---|---|", ...rows] : []),
  ].join("\n");
}

it("lists every command in docs/commands.md, which `npm run docs` writes again", async () => {
  const opening = [
    "# Commands",
    "",
    "Made from the commands' definitions by `npm run docs`. An option can be left out unless it is marked required:",
    "Sortie takes its only or usual value, or else asks.",
  ].join("\n");
  const page = [opening, ...[...leafCommandsOf(SLASH_COMMANDS)].map(section)].join("\n\n");
  await expect(`${page}\n`).toMatchFileSnapshot("../../docs/commands.md");
});
