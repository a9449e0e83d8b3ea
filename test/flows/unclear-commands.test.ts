import { describe, expect, it } from "vitest";
import { startBattle } from "../support/battles.js";
import { buttonsOn, textOf } from "../support/reading.js";
import { startTestServer, type TestServer } from "../support/test-server.js";

const labelsOn = (message) => buttonsOn(message).map(({ label }) => label);
const channelOf = (server: TestServer) => server.posts().map(textOf).join("\n");

/** GM1 and GM3 can both shoot ZAK2, and GM3 is the nearer. GM5 and ZAK4 are out of everybody's reach. */
async function threeShooters() {
  const server = await startTestServer();
  await startBattle(server, { red: "3x GM", at: { GM1: "E10", GM3: "E8", ZAK2: "E6", GM5: "L16", ZAK4: "A1" } });
  return server;
}

describe("in a game", () => {
  it("offers each unit that can shoot a lone target, the best first, and shoots once", async () => {
    const server = await threeShooters();
    const before = await server.stored();
    const asked = await server.ann.run("attack", { target: "ZAK2" });
    expect([asked.ephemeral, labelsOn(asked)]).toEqual([true, ["GM3", "GM1"]]);
    expect(asked.text).toMatch(/GM3: \d+% to hit[\s\S]*GM1: \d+% to hit/);
    expect(await server.stored()).toEqual(before);

    server.nextDice([1], [6, 6]);
    await server.ann.press(asked, "GM1");
    expect(channelOf(server)).toContain("GM1 shoots ZAK2");
    expect((await server.stored()).revisions).toBe(before.revisions + 1);
  });

  it("lets no button act once the game has moved on", async () => {
    const server = await threeShooters();
    const asked = await server.ann.run("attack", { target: "ZAK2" });
    await server.ann.run("move", { unit: "GM5", to: "L15" });
    const before = await server.stored();
    await server.ann.press(asked, "GM1");
    expect(await server.stored()).toEqual(before);
  });

  it.each([
    ["attack", { attacker: "GM", target: "Zaku" }, ["GM1 · ZAK2", "GM3 · ZAK2"]],
    ["attack", { attacker: "GM3", target: "ZAK22" }, ["ZAK2"]],
    ["attack", { attacker: "ZAK2" }, ["GM1, ZAK2", "GM3, ZAK2"]],
    ["attack", { attacker: "GM3 ZAK2" }, ["GM3, ZAK2"]],
    ["move", { unit: "GM3 E9" }, ["GM3, E9"]],
    ["move", { unit: "GM", to: "E9" }, ["GM1", "GM3"]],
    ["move", { unit: "GM3", to: "toward Zaku" }, ["toward ZAK2", "toward ZAK4"]],
    ["odds", { target: "ZAK2" }, ["GM1", "GM3"]],
  ])("offers buttons for /%s %o", async (command, options, labels) => {
    const server = await threeShooters();
    const asked = await server.ann.run(command, options);
    expect(labelsOn(asked).sort()).toEqual(labels);
    expect(asked.text).not.toContain("next option");
    const before = await server.stored();
    const answer = await server.ann.press(asked, labels[0]);
    if (command === "odds") expect(answer.text).toMatch(/GM1 shoots ZAK2[\s\S]*At least one hit/);
    else expect((await server.stored()).revisions).toBe(before.revisions + 1);
  });

  it("says how to correct both names when it knows neither", async () => {
    const { ann } = await threeShooters();
    const { text } = await ann.run("attack", { attacker: "gundma", target: "zakuu" });
    expect(text).toMatch(/“gundma” here\. Who shoots\? Try GM1 or GM3\. I don't know “zakuu” here\. Did you mean Zaku/);
  });

  it("points to the panel when no unit would work in place of an unknown name", async () => {
    const { ann } = await threeShooters();
    const { text } = await ann.run("attack", { attacker: "qqq", target: "ZAK4" });
    expect(text).toMatch(/“qqq” here\. Nothing that I tried in its place works with the rest\. \/play shows/);
  });

  it.each(["ms-era", "mechastellar", "mechattack", "thirty-minute-missions", "gunpla-skirmish"])(
    "in %s lists the enemies on the board when a unit there is given a figure as its target",
    async (system) => {
      const server = await startTestServer();
      const { ann, bo } = server;
      await ann.run("game new", { system });
      await bo.run("game join");
      for (const player of [ann, bo]) await player.run("force ready");
      const [attacker] = /\b[A-Z]{2,3}1\b/.exec(channelOf(server));
      const { text } = await ann.run("attack", { attacker, target: "2" });
      expect(text).toMatch(/but “2” is not\. [A-Z]+1 faces ([A-Z]+\d*[02468](, | and |\.))+ /);
    },
  );

  it("names the part that is wrong, wherever it comes in the list", async () => {
    const server = await threeShooters();
    const { text } = await server.ann.run("use", { action: "shoot", with: "ZAK4, GM3" });
    expect(text).toContain("ZAK4 is out of range");
  });

  it.each([{ unit: "GM5 A2" }, { unit: "GM5", with: "A2" }])("says why /move %o can't be done", async (options) => {
    const { ann } = await threeShooters();
    const { text } = await ann.run("move", { unit: "GM5", to: "A2" });
    expect((await ann.run("move", options)).text).toBe(text);
  });

  it("works out cover itself, also when it is written in with", async () => {
    const { ann } = await threeShooters();
    expect((await ann.run("attack", { attacker: "GM3", target: "ZAK2", with: "cover" })).text).toContain(
      "cover myself",
    );
  });

  it("queues an action whose parts are out of order, and asks which unit by buttons", async () => {
    const server = await startTestServer();
    await server.ann.run("game new", { system: "mechattack" });
    await server.bo.run("game join");
    for (const player of [server.ann, server.bo]) await player.run("force ready");
    const waiting = (await server.ann.autocomplete("queue add", "action")).length > 0 ? server.ann : server.bo;
    const [{ value: unit }] = await waiting.autocomplete("queue add", "unit", { action: "move" });
    const [{ value: to }] = await waiting.autocomplete("queue add", "with", { action: "move", unit });
    const asked = await waiting.run("queue add", { action: "move", with: to });
    expect(labelsOn(asked)).toContain(unit);
    const pressed = await waiting.press(asked, unit);
    await waiting.run("queue clear");
    const typed = await waiting.run("queue add", { action: "move", with: `${to}, ${unit}` });
    for (const { text } of [pressed, typed]) expect(text).toMatch(new RegExp(`${unit}.*${to}`));
  });
});

describe("a quick roll", () => {
  it("lists the roster once for two unknown names", async () => {
    const { ann } = await startTestServer();
    const { text } = await ann.run("attack", { system: "thirty-minute-missions", attacker: "qqq", target: "xxx" });
    expect(text).toMatch(/“qqq” is not.*“xxx” is not/);
    expect(text.match(/Choose from/g)).toHaveLength(1);
  });

  it("offers the roster units that a name could be, and rolls the whole command in public", async () => {
    const server = await startTestServer();
    const modifiers = "ace, 2 arsenal, 1 damage, 2 tragedy, ambush, target ace, shield, 3 revenge, minoffski screen";
    const asked = await server.ann.run("attack", { attacker: "gun", target: "Zakku", with: modifiers });
    expect(asked.ephemeral).toBe(true);
    expect(labelsOn(asked)).toEqual(expect.arrayContaining(["Gundam · Zaku", "Guncannon · Zaku"]));
    const direct = await server.ann.run("attack", { attacker: "Gundam", target: "Zaku", with: modifiers });
    expect(await server.ann.press(asked, "Gundam · Zaku")).toMatchObject({ ephemeral: false, text: direct.text });
  });

  it.each([
    ["attack", { attacker: "Gundum", target: "Zaku" }, "Gundam shoots Zaku"],
    ["odds", { attacker: "Gundum", target: "Zaku" }, "At least one hit"],
    ["unit", { name: "Gundum" }, "Ranged 4"],
  ])("has buttons for /%s that work where there is no server", async (command, options, words) => {
    const { discord, ann, bo } = await startTestServer();
    discord.installFor(ann.person);
    const asked = await ann.in(discord.addGroup([ann.person, bo.person])).run(command, options);
    expect((await ann.press(asked, "Gundam")).text).toContain(words);
  });

  it("asks which weapon a short name means, unless the unit carries one of them", async () => {
    const { ann } = await startTestServer();
    const shot = { system: "mechastellar", target: "GM Sniper", weapon: "rifle" };
    expect(labelsOn(await ann.run("attack", { ...shot, attacker: "Dom" }))).toEqual([
      "Beam rifle",
      "Hi-power beam rifle",
    ]);
    expect((await ann.run("attack", { ...shot, attacker: "Gundam" })).text).toContain("Quick roll");
  });

  it.each([
    [
      "mechastellar",
      "Gundam",
      "Dom",
      "aim, cover, bazooka, range 9",
      { with: "aim", cover: true, weapon: "bazooka", range: 9 },
    ],
    ["mechastellar", "5", "6", "in cover", { cover: true }],
    ["ms-era", "Gundam", "Zaku", "range:2, ace, no cover", { range: 2, with: "ace" }],
    [
      "gunpla-skirmish",
      "Gelgoog",
      "GiNN",
      "head, ace, weapon: bazooka",
      { part: "head", with: "ace", weapon: "bazooka" },
    ],
    ["mechattack", "Badger", "Bison", "3 packs, swarm", { weapon: "Swarm", with: "3 packs" }],
    ["thirty-minute-missions", "d4", "Bulwark", "energy, part legs", { part: "legs", with: "energy" }],
  ])("in %s takes %s at %s with: %s", async (system, attacker, target, list, options) => {
    const { ann } = await startTestServer();
    const inPlace = await ann.run("odds", { system, attacker, target, ...options });
    expect(inPlace.text).toContain("%");
    for (const each of [list, list.split(", ").reverse().join(", ")])
      expect((await ann.run("odds", { system, attacker, target, with: each })).text).toBe(inPlace.text);
  });

  it.each([
    [{ with: "range 2", range: 3 }, "The range is given twice"],
    [{ with: "range 5000" }, "at most 1000"],
    [{ with: '2"' }, "Did you mean range 2?"],
    [{ with: "cover", system: "mechattack" }, "cover option means nothing to a shot in MechAttack"],
  ])("questions %o", async (options, words) => {
    const { ann } = await startTestServer();
    expect((await ann.run("attack", { attacker: "3", target: "2", ...options })).text).toContain(words);
  });

  it.each([
    [
      "ms-era",
      "Zaku",
      "Zaku",
      "",
      [
        [1, 1],
        [6, 6],
      ],
      "💥 The attacking Zaku is destroyed.",
    ],
    ["ms-era", "1", "1", "", [[1], [6]], "The attacker takes 1 hit."],
    ["mechastellar", "1", "2", "counterattack, attacker 1 hp", [[1], [10, 10]], "💥 The attacker is destroyed."],
    [
      "mechastellar",
      "2",
      "Dom",
      "1 hp, counterattack",
      [
        [10, 10],
        [1, 1, 1, 1, 1],
      ],
      "💥 Dom is destroyed.",
    ],
    ["mechattack", "1", "Bison", "", [[6], [1]], "💥 Bison is wrecked, and out of play."],
    [
      "mechattack",
      "Support",
      "Bison",
      "2 bases",
      [[1, 1, 1, 1], [6]],
      "💥 Support infantry is wiped out, all 2 bases.",
    ],
    ["thirty-minute-missions", "d4", "Bulwark", "", [[4]], "Bulwark takes 1 injury."],
    ["gunpla-skirmish", "GiNN", "GiNN", "no dodge", [[6], [6]], "Enemy GiNN's torso is"],
  ])("in %s says what a melee of %s and %s does to whom", async (system, attacker, target, list, dice, result) => {
    const server = await startTestServer();
    server.nextDice(...dice);
    expect((await server.ann.run("melee", { system, attacker, target, ...(list && { with: list }) })).text).toContain(
      result,
    );
  });
});
