import { describe, expect, it } from "vitest";
import { SLASH_COMMANDS } from "../../src/commands/all.js";
import { parseAttackControl } from "../../src/discord/handlers/quick-rolls.js";
import { formatControl, parseControl } from "../../src/discord/messages/controls.js";
import { commandDefinition } from "../../src/discord/routing/registration.js";
import { releases } from "./fixtures.js";
import { commandLine } from "./promises.js";

/** Each way in which something that could be sent to the earlier definitions can't be sent to the later. */
function breaks(earlier = [], later = [], path = "") {
  const added = later.filter(
    ({ name, required }) => required && !earlier.some((old) => old.name === name && old.required),
  );
  return [
    ...added.map(({ name }) => `${path}${name} is newly required`),
    ...earlier.flatMap((old) => {
      const now = later.find(({ name }) => name === old.name);
      const name = path + old.name;
      if (now?.type !== old.type) return `${name} has gone`;
      const lost = (old.choices ?? []).filter(
        ({ value }) => now.choices && !now.choices.some((each) => each.value === value),
      );
      const isNarrower =
        (now.choices && !old.choices) ||
        (now.min_value ?? -Infinity) > (old.min_value ?? -Infinity) ||
        ["max_value", "max_length"].some((limit) => (now[limit] ?? Infinity) < (old[limit] ?? Infinity));
      return [
        ...lost.map(({ value }) => `${name} has lost the choice ${value}`),
        ...(isNarrower ? [`${name} takes less`] : []),
        ...breaks(old.options, now.options, `${name} `),
      ];
    }),
  ];
}

describe.each(releases())("what was written for $version", ({ commands, controls, commandLine: promised }) => {
  it("still has every command, option and choice, and needs no more", () => {
    expect(breaks(commands, SLASH_COMMANDS.map(commandDefinition))).toEqual([]);
  });

  it("still has its posted buttons understood", () => {
    expect(controls.map((id) => formatControl(parseControl(id)))).toEqual(controls);
  });

  it("still has every setting, subcommand and flag", async () => {
    expect(await commandLine()).toEqual(expect.arrayContaining(promised));
  });
});

it("reads a Roll again button as version 0.1.0 wrote it", () => {
  const [ruleset, attack] = parseAttackControl(
    parseControl("again|mechattack|attack|Raptor|Bobcat|Class 2|head|1.5|true|ace|cm").slice(1),
  );
  expect([ruleset.id, attack]).toEqual([
    "mechattack",
    {
      kind: "attack",
      attacker: "Raptor",
      target: "Bobcat",
      weapon: "Class 2",
      part: "head",
      range: 1.5,
      cover: true,
      modifiers: ["ace", "cm"],
    },
  ]);
});

it("notices each kind of break, and lets an optional option be added", () => {
  const earlier = SLASH_COMMANDS.map(commandDefinition);
  const later = structuredClone(earlier).filter(({ name }) => name !== "roll");
  const { options } = later.find(({ name }) => name === "odds");
  const option = (wanted: string) => options.find(({ name }) => name === wanted);
  option("kind").choices.pop();
  option("range").max_value = 10;
  option("target").required = true;
  option("cover").name = "in-cover";
  options.push({ name: "mood", type: 3, required: true });
  expect(breaks(earlier, later).sort()).toEqual([
    "odds cover has gone",
    "odds kind has lost the choice melee",
    "odds mood is newly required",
    "odds range takes less",
    "odds target is newly required",
    "roll has gone",
  ]);
});
