import { describe, expect, it } from "vitest";
import { readRulebooks } from "../../src/discord/rules/rulebook.js";
import { termBlock } from "../../src/discord/screens/terms.js";
import { term, termsIn } from "../../src/engine/core/glossary.js";
import { EQUIPMENT, PILOTS as GUNPLA_PILOTS } from "../../src/engine/rulesets/gunpla-skirmish/data/roster.js";
import { PILOTS, ROLES, TRAITS } from "../../src/engine/rulesets/mechastellar/data/traits.js";
import { CREWS, ITEMS } from "../../src/engine/rulesets/mechattack/data/items.js";
import { BLIP_KINDS } from "../../src/engine/rulesets/ms-era/data/blips.js";
import { CARDS, CARRIED_CARDS } from "../../src/engine/rulesets/ms-era/data/cards.js";
import { CUSTOMISATIONS } from "../../src/engine/rulesets/ms-era/data/customisations.js";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { ABILITIES } from "../../src/engine/rulesets/thirty-minute-missions/data/abilities.js";
import { RULESETS_AND_EXAMPLE } from "../support/rulesets.js";

/** Cards and special rules, from each game's own tables. The random-play suite covers what boards show. */
const SPECIAL_RULES = {
  "ms-era": [...CARDS, ...CARRIED_CARDS, ...CUSTOMISATIONS, ...BLIP_KINDS],
  "gunpla-skirmish": [...EQUIPMENT, ...GUNPLA_PILOTS].map(({ name }) => name),
  mechastellar: [...PILOTS, ...ROLES, ...TRAITS],
  mechattack: [...ITEMS, ...CREWS],
  "thirty-minute-missions": ABILITIES,
  scrapyard: ["Spare plate"],
};

const rulebooks = readRulebooks();

describe.each(RULESETS_AND_EXAMPLE)("the glossary of $name", (ruleset) => {
  const { glossary } = ruleset.story;

  // The bot has no rulebook for the example game, whose citations are checked with its rules page.
  it.runIf(RULESETS.includes(ruleset))("cites only rules that its page has", () => {
    const ids = rulebooks.get(ruleset).rules.map(({ id }) => id);
    expect(glossary.map(({ rule }) => rule).filter((id) => !ids.includes(id))).toEqual([]);
  });

  it("explains each term in a block of at most 90 characters", () => {
    expect(glossary.map(termBlock).filter((block) => block.length > 90)).toEqual([]);
  });

  it("gives each name, and each word, to one term", () => {
    expect(new Set(glossary.map(({ name }) => name)).size).toBe(glossary.length);
    for (const each of glossary)
      for (const word of each.words) expect(termsIn(glossary, word.replaceAll("#", "12")), word).toEqual([each]);
  });

  it("has a term that is recognised by the whole name of each card and special rule", () => {
    const words = glossary.flatMap((each) => each.words.map((word) => word.toLowerCase()));
    const names = SPECIAL_RULES[ruleset.id];
    expect(names.filter((name) => !words.includes(name.toLowerCase().replace(/\d/, "#")))).toEqual([]);
  });
});

it.each([
  ["ms-era", "Resources"],
  ["ms-era", "Arsenal"],
  ["thirty-minute-missions", "Heavy"],
  ["thirty-minute-missions", "Sharpshooter"],
  ["mechattack", "Crew"],
  ["mechattack", "Hit"],
  ["gunpla-skirmish", "Revealed"],
  ["mechastellar", "Gunnery Expert"],
  ["mechastellar", "Close Combat Expert"],
])("in %s, the line on %s states a ruling of ours, and leads to a rule that says so", (system, name) => {
  const ruleset = RULESETS.find(({ id }) => id === system);
  const { rule } = ruleset.story.glossary.find((each) => each.name === name);
  expect(["Ruling", "Stand-in"]).toContain(rulebooks.get(ruleset).rules.find(({ id }) => id === rule).source);
});

describe("finding terms", () => {
  const glossary = [
    term("Shield", "", ""),
    term("Super Shield", "", ""),
    term("Blip", "", "", "blip"),
    term("Profile", "", "", "S# E+#"),
  ];

  it.each([
    ["Blips, a Shield and a blip", ["Blip", "Shield"]],
    ["a Super Shield", ["Super Shield"]],
    ["**Shields** · S10 E+2", ["Shield", "Profile"]],
    ["Shielded, shield, blipping, S# E+#", []],
  ])("in “%s” gives %j", (text, names) => {
    expect(termsIn(glossary, text).map(({ name }) => name)).toEqual(names);
  });
});
