import seedrandom from "seedrandom";
import { describe, expect, it } from "vitest";
import { sceneOf } from "../../src/engine/core/perspective.js";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { textBoard } from "../../src/render/text-board.js";
import { alterState, startBattle } from "../support/battles.js";
import { dryRunsBy, positionsOf } from "../support/dry-runs.js";
import { buttonsOn } from "../support/reading.js";
import { startTestServer } from "../support/test-server.js";

const labelsOn = (message) => buttonsOn(message).map(({ label }) => label);

/** Plays to the first position at which the player can move a unit. */
async function inPlay(system: string) {
  for await (const position of positionsOf(await startTestServer(), system, seedrandom(system), {
    every: 1,
    most: 60,
  })) {
    if (position.playerView.turn > 0 && (await position.player.autocomplete("move", "unit")).length > 0)
      return position;
  }
  throw new Error("The game did not start.");
}

/** Red's GUN1 can see ZAK2, but not ZAK4. `names` are by tag. */
async function battleOf(names: Record<string, string> = {}) {
  const server = await startTestServer();
  await startBattle(server, { at: { GUN1: "E9", ZAK2: "E7", ZAK4: "A1" } });
  await alterState(server, ({ units }) => {
    for (const unit of units) unit.name = names[unit.tag] ?? unit.name;
  });
  return server;
}

describe("modifiers", () => {
  it.each([
    ["mechattack", "3", "2", "veteran target", "target veteran"],
    ["mechattack", "3", "2", "Elite attacker, novice defender", "elite, target novice"],
    ["ms-era", "3", "2", "cover ace", "cover, ace"],
    ["ms-era", "3", "2", "2 arsenal and ace", "2 arsenal, ace"],
    ["mechastellar", "Gundam", "Dom", "bazooka in cover super shield", "bazooka, cover, super shield"],
    ["mechastellar", "Gundam", "Dom", "range 9 in cover", "range 9, cover"],
    ["ms-era", "3", "2", "ace + shield", "ace, shield"],
    ["ms-era", "3", "2", "ace no cover", "ace"],
    ["gunpla-skirmish", "Gelgoog", "GiNN", "head ace", "head, ace"],
    ["thirty-minute-missions", "d4", "Bulwark", "finesse flanking", "finesse, flanking"],
  ])("in %s, of %s at %s, can be written “%s”", async (system, attacker, target, typed, meant) => {
    const { ann } = await startTestServer();
    const { text } = await ann.run("odds", { system, attacker, target, with: meant });
    expect(text).toContain("%");
    expect((await ann.run("odds", { system, attacker, target, with: typed })).text).toBe(text);
  });

  it.each([
    ["mechastellar", "Gundam", "Dom", "aim 2 focus", ["aim, 2 focus", "aim 2, focus"]],
    ["mechattack", "3", "2", "veteran target elite", ["veteran, target elite", "target veteran, elite"]],
  ])("in %s, of %s at %s, get a question for “%s”", async (system, attacker, target, typed, readings) => {
    const { ann } = await startTestServer();
    const asked = await ann.run("odds", { system, attacker, target, with: typed });
    expect(labelsOn(asked)).toEqual(readings);
    const { text } = await ann.run("odds", { system, attacker, target, with: readings[1] });
    expect((await ann.press(asked, readings[1])).text).toBe(text);
  });

  it("do not take “cover no shield” for a shield and no cover", async () => {
    const { ann } = await startTestServer();
    const { text } = await ann.run("odds", { attacker: "3", target: "2", with: "cover no shield" });
    expect(text).toContain("“cover no shield” is not a modifier");
  });

  it("say where a lone “target” goes", async () => {
    const { ann } = await startTestServer();
    const { text } = await ann.run("attack", {
      system: "mechattack",
      attacker: "3",
      target: "2",
      with: "veteran, target",
    });
    expect(text).toContain("no comma between them, as in “target novice”");
  });

  it.each(["kinetic", "energy"])("take the advice to add “resists” to “%s”", async (type) => {
    const { ann } = await startTestServer();
    const odds = async (list) =>
      (await ann.run("odds", { system: "thirty-minute-missions", attacker: "d4", with: list })).text;
    expect(await odds(type)).toContain("“resists”");
    expect(await odds(`${type}, resists`)).toBe(await odds("resists"));
  });
});

describe("a command with two faults", () => {
  it("is not refused for a name that nobody typed", async () => {
    const { ann } = await startTestServer();
    const { text } = await ann.run("melee", { attacker: "3", target: "2", system: "thirty-minute-missions" });
    expect(text).toMatch(/“2” is not a roster mecha, and the target can be left out\.$/);
  });

  it("is told why each meaning of an unclear name fails", async () => {
    const server = await startTestServer();
    await startBattle(server, { red: "2x GM" });
    const { text } = await server.ann.run("move", { unit: "gm2", to: "E3" });
    expect(text).toMatch(/as GM1 or GM3, and none works\. GM1 can't reach E3.*GM3 can't reach E3/);
  });

  it("gets buttons that settle both, or the one reason why nothing would work", async () => {
    const server = await battleOf();
    const asked = await server.ann.run("odds", { target: "ZAK22" });
    expect((await server.ann.press(asked, "ZAK2 · GUN1")).text).toContain("At least one hit");
    const { text } = await server.ann.run("odds", { target: "ZAK44" });
    expect(text).toMatch(/I read “ZAK44” as ZAK4\. No unit can attack ZAK4 now\. GUN1 can't see ZAK4/);
  });
});

describe("a board unit against a roster unit", () => {
  it.each([
    { attacker: "Gundan", target: "Dom" },
    { attacker: "Ra", target: "Dom" },
    { attacker: "GUN1", target: "Dom", with: "covr" },
  ])("still gets its button with a typo, as in %o", async (options) => {
    const server = await battleOf();
    const before = await server.stored();
    const asked = await server.ann.run("attack", options);
    expect((await server.ann.press(asked, /Gundam \(roster\)/)).text).toContain("Quick roll");
    expect(await server.stored()).toEqual(before);
  });

  it("is not offered the roster's unit if its name is its player's own", async () => {
    const { ann } = await battleOf({ GUN1: "Gundan" });
    const refused = await ann.run("attack", { attacker: "GUN1", target: "Dom" });
    expect(refused.text).toContain("Name two units on the board, or two that are not.");
    expect(labelsOn(refused)).toEqual([]);
  });
});

describe("a name marked (roster)", () => {
  it("never means a unit on the board", async () => {
    const server = await battleOf({ ZAK2: "Zaku Roster" });
    const before = await server.stored();
    const asked = await server.ann.run("attack", { attacker: "Gundam", target: "Zaku (roster)" });
    expect(await server.stored()).toEqual(before);
    const rolled = await server.ann.press(asked, "Gundam (roster)");
    expect((await server.ann.press(rolled, "Roll again")).text).toContain("Quick roll");
    expect(await server.stored()).toEqual(before);
  });

  it("can be written in any letter case", async () => {
    const { ann } = await battleOf();
    expect((await ann.run("attack", { attacker: "Gundam (Roster)", target: "Dom" })).text).toContain("Quick roll");
  });
});

it("two letters that start a modifier are not said to be a unit on the text board", async () => {
  const { ann } = await battleOf();
  const { text } = await ann.run("attack", { attacker: "3", target: "2", with: "ba" });
  expect(text).toContain("“ba” is not a modifier in this game. Did you mean barrage?");
});

describe.each(RULESETS)("in $name", ({ id: system, name, attacks }) => {
  it("a board unit against a roster unit is offered as a quick roll, or its odds", async () => {
    const { player, playerView } = await inPlay(system);
    const pieces = playerView.ruleset.rules.pieces(playerView.view);
    const own = pieces.find(({ seat }) => seat === playerView.seat);
    const target = attacks.roster.find(({ value }) => pieces.every((piece) => piece.name !== value)).value;
    const elsewhere = await dryRunsBy((await startTestServer()).ann);
    for (const attacker of [own.name, own.tag]) {
      const asked = await player.send("odds", { attacker, target });
      expect(asked.text).not.toMatch(/\/(attack|melee)/);
      const { text } = await elsewhere.send("odds", { system, attacker: own.name, target });
      expect(text).toContain("%");
      expect((await player.press(asked.buttons[0])).text).toBe(text);
      const rolled = await player.press((await player.send("attack", { attacker, target })).buttons[0]);
      expect(rolled.text).toContain("Quick roll");
    }
  });

  it("a unit's letters on the text board lead to its tag", async () => {
    const { player, playerView } = await inPlay(system);
    const scene = sceneOf(playerView);
    const movers = await player.autocomplete("move", "unit");
    const { tag } = scene.tokens.findLast((token) => movers.some(({ value }) => value === token.tag));
    const [{ value: to }] = await player.autocomplete("move", "to", { unit: tag });
    const letters = textBoard(scene)
      .lines.find((line) => line.slice(3).startsWith(`${tag} `))
      .slice(0, 2);
    for (const [command, options] of [
      ["move", { unit: letters, to }],
      ["unit", { name: letters.toLowerCase() }],
    ]) {
      const { text, buttons } = await player.send(command, options);
      expect(text).toContain(`is ${tag} on the text board`);
      expect(buttons[0].label).toContain(tag);
      expect((await player.press(buttons[0])).works).toBe(true);
    }
  });

  it("its units are found from a channel that plays another game", async () => {
    const { ann } = await startTestServer();
    const other = RULESETS.find(({ id }) => id !== system);
    await ann.run("game new", { system: other.id });
    const player = await dryRunsBy(ann);
    const names = attacks.roster.map(({ value }) => value);
    const unit = names.find((each) => other.attacks.roster.every(({ value }) => !value.startsWith(each)));
    for (const [command, options] of [
      ["unit", { name: unit }],
      ["odds", { attacker: unit, target: unit }],
    ]) {
      const { buttons } = await player.send(command, options);
      const { text } = await player.press(buttons.find(({ label }) => label === name));
      expect(text).toBe((await player.send(command, { ...options, system })).text);
    }
  });

  it("/odds gives itself as its example", async () => {
    const { ann } = await startTestServer();
    expect((await ann.run("odds", { system, kind: "melee" })).text).toMatch(/as in \/odds .*kind:melee/);
  });
});

describe("another game's unit", () => {
  it("is offered in a direct message, unless the command names its game", async () => {
    const { discord, ann, bo } = await startTestServer();
    discord.installFor(ann.person);
    const outside = ann.in(discord.addGroup([ann.person, bo.person]));
    const shot = { attacker: "Bobcat", target: "Raptor" };
    const asked = await outside.run("attack", shot);
    expect((await ann.press(asked, "MechAttack")).text).toContain("Quick roll in MechAttack");
    expect(labelsOn(await outside.run("attack", { ...shot, system: "ms-era" }))).toEqual([]);
    expect((await outside.run("attack", { attacker: "Bobcat" })).text).toContain("system:mechattack");
  });

  it("does not send a unit on the board to that game", async () => {
    const { ann } = await battleOf();
    const { text } = await ann.run("attack", { attacker: "GUN1", target: "Bobcat" });
    expect(text).toContain("“Bobcat” is a unit in MechAttack");
    expect(text).not.toContain("system:");
  });

  it("is not said to work in its own game when something else is wrong there", async () => {
    const { ann } = await startTestServer();
    const { text } = await ann.run("attack", { attacker: "Bobcat", target: "Rapter" });
    expect(text).toMatch(/With system:mechattack: “Rapter” is not .* Did you mean Raptor\?$/);
  });
});

describe("the first words of a unit's name", () => {
  it("roll no dice if they fit two targets, though only one is in sight", async () => {
    const server = await battleOf({ ZAK2: "Red Comet", ZAK4: "Red Baron" });
    const before = await server.stored();
    const asked = await server.ann.run("attack", { attacker: "GUN1", target: "red" });
    expect(await server.stored()).toEqual(before);
    expect(labelsOn(asked)).toEqual(["ZAK2"]);
  });

  it("tell /odds whose weapons are meant", async () => {
    const { ann, bo } = await startTestServer();
    await ann.run("game new", { system: "thirty-minute-missions" });
    await ann.run("force build", { text: "Breacher (named Old Eve); Marksman; Bulwark" });
    await bo.run("game join");
    for (const player of [ann, bo]) await player.run("force ready");
    const target = (await ann.autocomplete("unit", "name")).findLast(({ name }) => name.endsWith("Blue")).value;
    const { text } = await ann.run("odds", { attacker: "OLD1", target, weapon: "Carbine" });
    expect(text).toContain(target);
    expect((await ann.run("odds", { attacker: "old", target, with: "Carbine" })).text).toBe(text);
  });

  it("mean what its whole name does on the board", async () => {
    const { player, playerView } = await inPlay("mechastellar");
    const longer = playerView.ruleset.rules.pieces(playerView.view).filter(({ name }) => name.includes(" "));
    expect(longer).not.toEqual([]);
    for (const { name } of longer) {
      const short = name.split(" ")[0].toLowerCase();
      for (const [command, option] of [
        ["attack", "target"],
        ["odds", "target"],
        ["move", "unit"],
      ])
        expect((await player.send(command, { [option]: short })).text).not.toMatch(/I don't know|is not on the board/);
    }
  });
});
