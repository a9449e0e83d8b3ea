import seedrandom from "seedrandom";
import { describe, expect, it } from "vitest";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { shuffled } from "../engine/suite/player.js";
import { dryRunsBy, LEAF_COMMANDS, optionsIn, positionsOf } from "../support/dry-runs.js";
import { importRows, openLeague, personOfUser, reportWin } from "../support/leagues.js";
import { startTestServer } from "../support/test-server.js";

/** What a command needs besides its required options, before it is whole enough to send. */
const NEEDED = {
  attack: ["attacker", "target"],
  melee: ["attacker", "target"],
  odds: ["attacker", "target"],
  use: ["action"],
  orders: ["setting"],
};
const IN_GAME = ["move", "deploy", "attack", "melee", "use", "repair", "recon", "pickup", "end"];

function suggestedOptions(command) {
  const { options } = LEAF_COMMANDS.get(command);
  return Object.keys(options).filter((name) => options[name].hasAutocomplete);
}

/**
 * Fills a command's options in the given order, each from its suggestions. Up to `breadth` suggestions of each are sent,
 * by value and as shown, with the first suggestion for whatever else is needed. Returns what was refused.
 */
async function faultsIn(
  player,
  command,
  { given = {}, order = suggestedOptions(command), breadth = 25, random, tally, isTargetOptional },
) {
  const { options: specs } = LEAF_COMMANDS.get(command);
  const needed = [...suggestedOptions(command).filter((name) => specs[name].required), ...(NEEDED[command] ?? [])];
  // A player sends a command as soon as it is whole, so no suggestion may count on a target that is not needed.
  if (isTargetOptional) needed.splice(needed.indexOf("target"), 1);
  const faults = [];
  async function send(options) {
    const whole = { ...options };
    for (const name of needed) whole[name] ??= (await player.autocomplete(command, name, whole))[0]?.value;
    const { works, text } = await player.send(command, whole);
    tally.add(command);
    if (!works) faults.push(`/${command} ${JSON.stringify(whole)}: ${text}`);
  }
  const chosen = { ...given };
  for (const name of order.filter((each) => !(each in given))) {
    const suggestions = await player.autocomplete(command, name, chosen);
    const [first, ...others] = suggestions;
    for (const { value, shown } of first ? [first, ...shuffled(others, random).slice(0, breadth - 1)] : []) {
      await send({ ...chosen, [name]: value });
      if (shown !== value) await send({ ...chosen, [name]: shown });
    }
    if (!first) continue;
    // In the command's own order, the first suggestions are chained. In any other, any are.
    chosen[name] = (breadth === 25 ? first : shuffled(suggestions, random)[0]).value;
    const further =
      name === "with" ? await player.autocomplete(command, name, { ...chosen, with: `${chosen.with},` }) : [];
    for (const { value } of shuffled(further, random).slice(0, breadth)) await send({ ...chosen, with: value });
  }
  return faults;
}

/** Players turn an attack into its odds by changing the command's name. Returns what /odds then refuses. */
async function faultsAsOdds(player, kind, tally) {
  const chosen = {};
  const faults = [];
  for (const name of ["attacker", "target", "weapon", "part"]) {
    const suggestions = await player.autocomplete(kind, name, chosen);
    if (suggestions.length === 0 && chosen.target === undefined) return [];
    for (const text of name === "attacker" ? [] : suggestions.flatMap(({ value, shown }) => [value, shown])) {
      const options = { ...chosen, kind, [name]: text };
      const outcome = await player.send("odds", options);
      tally.add("attack as odds");
      if (!outcome.works) faults.push(`/odds ${JSON.stringify(options)}: ${outcome.text}`);
    }
    chosen[name] = suggestions[0]?.value;
  }
  return faults;
}

describe.each(RULESETS)("every suggestion in $name works", ({ id: system, attacks }) => {
  it("for a quick roll, its odds and a roster unit", async () => {
    const player = await dryRunsBy((await startTestServer()).ann);
    const [random, tally, faults] = [seedrandom(`quick ${system}`), new Set(), []];
    for (const kind of ["attack", "melee"]) {
      const figures = optionsIn(attacks.example(kind));
      for (const given of [{ system }, { system, ...figures }, { system, attacker: figures.attacker }])
        faults.push(...(await faultsIn(player, kind, { given, random, tally })));
      const { isTargetOptional } = attacks;
      const untargeted = { order: ["attacker", "weapon", "part", "with"], random, tally, isTargetOptional };
      for (const given of isTargetOptional ? [{ system }, { system, ...figures }] : [])
        faults.push(...(await faultsIn(player, kind, { given, ...untargeted })));
      for (let round = 0; round < 4; round++) {
        const order = shuffled(suggestedOptions(kind), random);
        faults.push(...(await faultsIn(player, kind, { given: { system }, order, breadth: 3, random, tally })));
        faults.push(...(await faultsIn(player, "odds", { given: { system, kind }, order, breadth: 2, random, tally })));
      }
      faults.push(...(await faultsIn(player, kind, { given: figures, order: ["system"], random, tally })));
    }
    const name = attacks.roster[0].value;
    for (const given of [{ system }, { name }])
      faults.push(...(await faultsIn(player, "unit", { given, random, tally })));
    expect(faults).toEqual([]);
    expect([...tally]).toEqual(["attack", "odds", "melee", "unit"]);
  });

  it("at the positions of a game, for the player, the opponent and a referee", async () => {
    const server = await startTestServer();
    const referee = await dryRunsBy(server.organiser);
    const [random, tally, faults] = [seedrandom(`game ${system}`), new Set(), []];
    const reason = { reason: "A test", "end-game": true };
    let position = 0;
    for await (const { player, waiting } of positionsOf(server, system, random, { every: 7, most: 9 })) {
      const check = async (who, command, given = {}) => {
        const order = suggestedOptions(command).filter((name) => name !== "system");
        const each = position % 2 === 0 ? order : shuffled(order, random);
        faults.push(...(await faultsIn(who, command, { given, order: each, breadth: 2, random, tally })));
      };
      for (const command of IN_GAME) await check(player, command);
      for (const kind of ["attack", "melee"]) faults.push(...(await faultsAsOdds(player, kind, tally)));
      await check(waiting, "queue add");
      if (position++ % 4 !== 3) continue;
      for (const command of ["odds", "unit", "orders", "undo"]) await check(player, command);
      for (const command of ["attack", "odds"]) await check(waiting, command);
      await check(player, "odds", { kind: "melee" });
      await check(referee, "attack");
      for (const command of ["referee unit", "referee remove", "referee rollback"])
        await check(referee, command, reason);
      await check(referee, "referee special", { ...reason, action: "Waves" });
      await check(referee, "referee score", { ...reason, side: "Red", to: 1 });
    }
    expect(faults).toEqual([]);
    expect([...tally]).toEqual(
      expect.arrayContaining(["move", "attack", "odds", "attack as odds", "orders", "referee unit"]),
    );
  });
});

/** Each case is who sends, the command, and the options that are given. Every command must suggest something. */
async function expectAllToWork(cases) {
  const [random, tally, faults] = [seedrandom("other commands"), new Set(), []];
  for (const [who, command, given] of cases) faults.push(...(await faultsIn(who, command, { given, random, tally })));
  expect(faults).toEqual([]);
  expect([...tally]).toEqual(cases.map(([, command]) => command));
}

describe("every other suggestion works", () => {
  it.each(RULESETS)(
    "for starting a game or a league of $name, and for its forces, maps and rules",
    async ({ id: system }) => {
      const server = await startTestServer();
      const [organiser, ann] = [await dryRunsBy(server.organiser), await dryRunsBy(server.ann)];
      const [random, tally, faults] = [seedrandom(system), new Set(), []];
      const check = async (who, command, given, order = undefined) =>
        faults.push(...(await faultsIn(who, command, { given, order, random, tally })));
      await check(ann, "game new", { system });
      await check(ann, "game new", { system }, ["map", "mission"]);
      await check(organiser, "league new", { system, name: "Cup" });
      for (const command of ["map show", "rules"]) await check(ann, command, { system });
      await server.ann.run("game new", { system });
      await server.ann.run("force save", { name: "Mine" });
      for (const command of ["force pick", "force list", "force show", "force export", "force delete"])
        await check(ann, command, {});
      await check(ann, "force show", { name: "Mine" });
      expect(faults).toEqual([]);
      expect(tally.size).toBe(9);
    },
  );

  it("for a person's settings, and wherever only a system is asked for", async () => {
    const server = await startTestServer();
    const organiser = await dryRunsBy(server.organiser);
    await expectAllToWork(["me", "settings", "help", "map list"].map((command) => [organiser, command]));
  });

  it("for a server's own map, a new saved force, and a game that has lost its channel", async () => {
    const server = await startTestServer();
    const file = { name: "meadow.txt", bytes: Buffer.from(". . * . . = . . .\n".repeat(9)) };
    await server.organiser.press(await server.organiser.run("map add", { name: "Meadow", file }), "Add the map");
    const lost = server.discord.addChannel("lost");
    await server.ann.in(lost).run("game new");
    server.discord.deleteChannel(lost);
    await server.settle();
    const [organiser, ann] = [await dryRunsBy(server.organiser), await dryRunsBy(server.ann)];
    await expectAllToWork([
      [organiser, "map delete"],
      [ann, "force save", { name: "Mine" }],
      [ann, "force import"],
      [ann, "game move-here"],
    ]);
    server.takeRefusals();
  });

  it("in a league", async () => {
    const server = await openLeague(4);
    const [first, second, third, fourth] = server.players;
    await reportWin(first, second);
    await first.run("ladder report", { result: "win", opponent: third.person });
    await fourth.run("ladder challenge", { opponent: third.person });
    await importRows(server.organiser, "2029-01-01,Old Hand,Newcomer");
    const [organiser, player] = [await dryRunsBy(server.organiser), await dryRunsBy(third)];
    const reason = "A test";
    await expectAllToWork([
      [await dryRunsBy(server.ann), "ladder join"],
      [player, "ladder challenge", { opponent: personOfUser(second) }],
      [player, "ladder report", { opponent: personOfUser(second), result: "win" }],
      ...["accept", "decline", "confirm", "dispute", "leave"].map((name) => [player, `ladder ${name}`]),
      ...["standings", "profile", "history", "stats"].map((name) => [player, `ladder ${name}`]),
      ...["settings", "status", "audit"].map((name) => [organiser, `league ${name}`]),
      ...["void", "undo"].map((name) => [organiser, `league ${name}`, { reason }]),
      [organiser, "league link", { player: personOfUser(second) }],
      [organiser, "league result", { result: "draw", reason }],
      [organiser, "league export", { what: "standings" }],
      [organiser, "league drop", { player: personOfUser(second) }],
      [organiser, "league start", { format: "swiss" }],
    ]);
  });

  it("in a season", async () => {
    const server = await openLeague(4);
    const [first, second] = server.players;
    const pairings = await server.organiser.run("league start", { format: "swiss" });
    const organiser = await dryRunsBy(server.organiser);
    await expectAllToWork([
      [organiser, "league swap", { player: personOfUser(first), other: personOfUser(second) }],
      [organiser, "league open"],
    ]);
    await server.organiser.press(pairings, "Open the round");
    await expectAllToWork([
      [organiser, "league nudge"],
      [organiser, "league extend", { days: 1 }],
      [organiser, "league result", { result: "draw", reason: "A test" }],
      [organiser, "league close"],
    ]);
  });
});
