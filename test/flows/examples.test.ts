import { readdirSync, readFileSync } from "node:fs";
import seedrandom from "seedrandom";
import { describe, expect, it } from "vitest";
import { samplePhoto } from "../../scripts/bench/sample-photos.mjs";
import { parseSquare } from "../../src/engine/board/square.js";
import { isOpen } from "../../src/engine/forms/form.js";
import { playAtRandom } from "../../src/engine/forms/random-play.js";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { shuffled } from "../engine/suite/player.js";
import { alterState, startBattle } from "../support/battles.js";
import { dryRunsBy, LEAF_COMMANDS, optionsIn, positionsOf } from "../support/dry-runs.js";
import { begin, importRows, openLeague, personOfUser, reportWin } from "../support/leagues.js";
import { startTestServer } from "../support/test-server.js";

const ROOT = new URL("../../", import.meta.url);
const EXAMPLE = /(?<=^|[\s`"“(])\/([a-z]+(?: [a-z-]+)?) ([a-z-]+:(?! )[^`"”|\n]*)/gm;
const QUICK = ["attack", "melee", "odds"];

/**
 * Finds every whole command in a text. One that ends in an empty option or holds a placeholder only names the option.
 */
function examplesIn(text: string) {
  return [...text.matchAll(EXAMPLE)].flatMap(([, command, written]) => {
    const typed = written.replace(/\.( .*)?$/, "").replace(/\\$/, "");
    const specs = LEAF_COMMANDS.get(command)?.options;
    if (!specs || /\$\{|…|:$/.test(typed)) return [];
    const read = ([name, value]) => {
      const { type } = specs[name];
      if (type === "text" || type === "user") return [name, value];
      return [name, type === "boolean" ? /^true$/i.test(value) : Number(value)];
    };
    return {
      command,
      options: Object.fromEntries(Object.entries(optionsIn(typed)).map(read)),
      text: `/${command} ${typed}`,
    };
  });
}

function textsIn(folder: string, ending: string) {
  const names = readdirSync(new URL(folder, ROOT), { recursive: true, encoding: "utf8" });
  return names
    .filter((name) => name.endsWith(ending) && !name.includes("generated"))
    .map((name) => readFileSync(new URL(folder + name, ROOT), "utf8"));
}

/** If only one force is given, both sides field it. */
async function beginGame(system: string, forces: string[] = [], options = {}) {
  const server = await startTestServer();
  await server.ann.run("game new", { system, ...options });
  await server.bo.run("game join");
  for (const [seat, player] of [server.ann, server.bo].entries()) {
    if (forces.length > 0) await player.run("force build", { text: forces[seat] ?? forces[0] });
    await player.run("force ready");
  }
  return server;
}

/** A ladder in which Old Tom lost match 3 and Ann lost match 12, followed by an import of 40. */
async function ladderWithPast() {
  const server = await openLeague(3);
  const rows = (count, loser) => Array.from({ length: count }, (_, index) => `2029-01-01,Winner ${index},${loser}`);
  await importRows(server.organiser, ...rows(11, "Old Tom"));
  await reportWin(server.players[2], server.players[0]);
  await importRows(server.organiser, ...rows(40, "Old Hand"));
  return server;
}

/** Opens a league whose first season is closed, and from whose second Ann has been dropped. */
async function leagueWithSeasons() {
  const server = await openLeague(4);
  const { organiser, players } = server;
  await begin(server);
  await organiser.press(await organiser.run("league close"), /Close/);
  await begin(server);
  await organiser.run("league drop", { player: players[0].person });
  return server;
}

/** The examples' @Ann and @Bo are the league's first two players. */
async function organiserOf({ organiser, players: [ann, bo] }) {
  const { send } = await dryRunsBy(organiser);
  const mentioned = { "@Ann": personOfUser(ann), "@Bo": personOfUser(bo) };
  const withPeople = (options) => Object.entries(options).map(([name, value]) => [name, mentioned[value] ?? value]);
  return { send: (command, options) => send(command, Object.fromEntries(withPeople(options))) };
}

/** Ann has two models, and fields the one with a photo. */
async function battleWithModels() {
  const server = await startTestServer();
  const photo = { name: "kit.jpg", bytes: samplePhoto("kit", { width: 300, height: 400 }) };
  await server.ann.run("hangar add", { name: "RX-78-2 Gundam (Ver.Ka)", stats: "base 4" });
  await server.ann.run("hangar add", { name: "Red Comet", stats: "Zaku", photo });
  await startBattle(server, { red: "Red Comet", blue: "Dom" });
  return server;
}

/** People in each of the situations that an example can be about. */
async function situations() {
  const empty = await startTestServer();
  const [lobby, battle, cache] = [await startTestServer(), await startTestServer(), await startTestServer()];
  await lobby.ann.run("game new");
  const at = { GM1: "E9", ZAK2: "E6" };
  await startBattle(battle, { red: "GM; Gundam; Hand: Barrage", points: 6, at });
  await startBattle(cache, { red: "Gundam", at: { GUN1: "E9" }, blips: ["Weapons Cache at E8"] });
  await alterState(cache, (state) => (state.blips[0].isFaceUp = true));
  const queue = await beginGame("mechattack", ["Raptor; Bobcat"]);
  const duel = await beginGame("mechastellar", ["Gundam; 2x Zaku II", "3x Zaku II"], { points: 200 });
  await alterState(duel, ({ units }) => {
    for (const [tag, square] of Object.entries({ ZAK2: "F5", GUN1: "F9" }))
      units.find((unit) => unit.tag === tag).at = parseSquare(square);
  });
  const grenades = await beginGame("thirty-minute-missions", ["Grenadier; 2x Breacher"]);
  await alterState(grenades, ({ units }) => {
    for (const [index, unit] of units.entries()) unit.at = parseSquare(`${"ABCDEFGHIJKL"[index]}1`);
  });
  const models = await battleWithModels();
  const members = [
    empty.organiser,
    lobby.ann,
    battle.ann,
    battle.organiser,
    cache.ann,
    cache.organiser,
    queue.ann,
    queue.bo,
    queue.organiser,
    duel.bo,
    grenades.ann,
    grenades.bo,
    models.ann,
    models.organiser,
  ];
  const people = [await organiserOf(await ladderWithPast()), await organiserOf(await leagueWithSeasons())];
  for (const member of members) people.push(await dryRunsBy(member));
  return people;
}

async function refusedEverywhere(people, examples) {
  const faults = [];
  for (const { command, options, text } of new Map(examples.map((each) => [each.text, each])).values()) {
    // Some examples leave out a reason or a player, which Discord then asks for.
    const { reason, player } = LEAF_COMMANDS.get(command).options;
    const whole = { ...(reason && { reason: "A test" }), ...(player?.required && { player: "@Ann" }), ...options };
    let works = false;
    for (const person of people) works ||= (await person.send(command, whole)).works;
    if (!works) faults.push(text);
  }
  return faults;
}

it("takes every command that the source or the docs spell out", async () => {
  const texts = [
    ...textsIn("src/", ".ts"),
    ...textsIn("docs/", ".md"),
    readFileSync(new URL("README.md", ROOT), "utf8"),
  ];
  const examples = texts.flatMap(examplesIn);
  expect(examples.length).toBeGreaterThan(50);
  expect(await refusedEverywhere(await situations(), examples)).toEqual([]);
});

it("takes every example in an option's description, in every game unless it names one", async () => {
  const described = [...LEAF_COMMANDS].flatMap(([command, { options }]) =>
    Object.entries(options).flatMap(([name, { type, description }]) => {
      const [, list] = /(?:such as|for example:) (.*?)(?:\. |$)/i.exec(description) ?? [];
      if (type !== "text" || list === undefined) return [];
      const values = /for example/i.test(description) ? [list] : list.replace(/[“”]/g, "").split(/,? or |, /);
      return values.map((value) => ({ command, description, options: { [name]: value } }));
    }),
  );
  expect(described.length).toBeGreaterThan(8);
  const faults = [];
  for (const { id: system, name } of RULESETS) {
    const { ann } = await startTestServer();
    await ann.run("game new", { system });
    const player = await dryRunsBy(ann);
    for (const { command, description, options } of described) {
      if (RULESETS.some((other) => other.name !== name && description.includes(other.name))) continue;
      const { works, text } = await player.send(command, {
        ...(command === "force save" && { name: "Mine" }),
        ...options,
      });
      if (!works || text.includes("⚠️")) faults.push(`${name}: /${command} ${JSON.stringify(options)}: ${text}`);
    }
  }
  expect(faults).toEqual([]);
});

/** Sends a command with one option spoilt. Each button, and each name that the reply offers in its place, must work. */
async function faultsOfAdvice(player, command, options, name, spoilt, tally) {
  const { text, buttons, works } = await player.send(command, { ...options, [name]: spoilt });
  if (works) return [];
  const [, list] =
    /^[^\n]*?(?:Try|Did you mean|Choose from:|You can (?:use|queue):|could be) ([^\n]*?)[.?](?: |\n|$)/.exec(text) ??
    [];
  const isOffer = list !== undefined && !text.includes("I read “");
  const outcomes = [];
  for (const value of isOffer ? list.split(/, | or /) : [])
    outcomes.push(await player.send(command, { ...options, [name]: value }));
  for (const button of buttons) outcomes.push(await player.press(button));
  tally.offers += outcomes.length;
  const sent = `/${command} ${JSON.stringify({ ...options, [name]: spoilt })}`;
  if (isOffer && buttons.length === 0) return [`${sent} has no buttons: ${text}`];
  return outcomes.filter((outcome) => !outcome.works).map((outcome) => `${sent}: ${text} Then: ${outcome.text}`);
}

async function faultsOfSlips(player, command, given, names, tally) {
  const options = { ...given };
  for (const name of names) options[name] = (await player.autocomplete(command, name, options))[0]?.value;
  const faults = [];
  for (const name of names.filter((each) => options[each] !== undefined)) {
    for (const spoilt of ["qqq", `${options[name]}q`, options[name].slice(0, 2)])
      faults.push(...(await faultsOfAdvice(player, command, options, name, spoilt, tally)));
  }
  return faults;
}

it.each([
  ["thirty-minute-missions", { attacker: "Bulwark", weapon: "grenade" }],
  ["thirty-minute-missions", { attacker: "d100" }],
  ["mechastellar", { attacker: "4", target: "Dom" }],
])("in %s, takes the option that it advises after %o", async (system, options) => {
  const player = await dryRunsBy((await startTestServer()).ann);
  const { text } = await player.send("attack", { system, ...options });
  const [, advised] = / ([a-z]+:\w.*)\.$/.exec(text);
  expect((await player.send("attack", { system, ...options, ...optionsIn(advised) })).text).toContain("Quick roll");
});

describe.each(RULESETS)("in $name", ({ id: system, name }) => {
  it("gives examples that roll under its rules, in a channel that plays another game", async () => {
    const server = await startTestServer();
    await server.ann.run("game new", { system: RULESETS.find(({ id }) => id !== system).id });
    const replies = [
      await server.ann.run("help", { system }),
      ...(await Promise.all(QUICK.map((command) => server.ann.run(command, { system })))),
    ];
    const page = readFileSync(new URL(`docs/rules/${system}.md`, ROOT), "utf8");
    const given = replies.map(({ text }) => examplesIn(text).filter(({ command }) => QUICK.includes(command)));
    expect(given.map((examples) => examples.length > 0)).not.toContain(false);
    const player = await dryRunsBy(server.ann);
    for (const { command, options, text } of [
      ...given.flat(),
      ...examplesIn(page).filter((each) => QUICK.includes(each.command)),
    ]) {
      expect(options.system, text).toBe(system);
      const reply = await player.send(command, options);
      expect(reply.text, text).toContain(command === "odds" ? "%" : `Quick roll in ${name}`);
      for (const further of examplesIn(reply.text))
        expect((await player.send(further.command, further.options)).text).toContain(`Quick roll in ${name}`);
    }
  });

  it("offers only what works, after a typo in a quick roll, its odds or /unit", async () => {
    const player = await dryRunsBy((await startTestServer()).ann);
    const [tally, faults] = [{ offers: 0 }, []];
    for (const command of QUICK)
      faults.push(
        ...(await faultsOfSlips(player, command, { system }, ["attacker", "target", "weapon", "part", "with"], tally)),
      );
    faults.push(...(await faultsOfSlips(player, "unit", { system }, ["name"], tally)));
    expect(faults).toEqual([]);
    expect(tally.offers).toBeGreaterThan(20);
  });

  it("offers only what works after a typo in a game, and takes an action's parts in any order", async () => {
    const random = seedrandom(`slips ${system}`);
    const [tally, faults] = [{ offers: 0, orders: 0 }, []];
    let position = 0;
    for await (const { player, waiting, playerView } of positionsOf(await startTestServer(), system, random, {
      every: 4,
      most: 14,
    })) {
      for (const form of playerView.turn > 0 && !playerView.pausedFor ? playerView.forms.filter(isOpen) : []) {
        const { values } = playAtRandom([form], random);
        if (values.length < 2) continue;
        const list = shuffled(values, random).join(", ");
        const { works, text, buttons, isStored } = await player.send("use", { action: form.id, with: list });
        const isOffered = buttons.some((button) => button.custom_id.endsWith(`|${values.join("|")}`));
        tally.orders++;
        if (!works || !(isStored || isOffered)) faults.push(`/use action:${form.id} with:${list}: ${text}`);
      }
      if (position++ % 5 !== 4) continue;
      for (const command of QUICK)
        faults.push(...(await faultsOfSlips(player, command, {}, ["attacker", "target", "weapon", "part"], tally)));
      faults.push(...(await faultsOfSlips(player, "move", {}, ["unit", "to", "with"], tally)));
      faults.push(...(await faultsOfSlips(player, "use", {}, ["action", "unit", "with"], tally)));
      faults.push(...(await faultsOfSlips(waiting, "queue add", {}, ["action", "unit", "with"], tally)));
    }
    expect(faults).toEqual([]);
    expect(Math.min(tally.offers, tally.orders)).toBeGreaterThan(10);
  });
});
