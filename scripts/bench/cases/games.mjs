// Games at each size, and the steps that bring one to the position that a case needs.
import { MOST_PLAYERS } from "../../../dist/discord/messages/sides.js";
import { range } from "../../../dist/engine/basics/lists.js";
import { allSquares, columnOf, formatSquare, rowOf } from "../../../dist/engine/board/square.js";
import { perspectiveOf, sceneOf } from "../../../dist/engine/core/perspective.js";
import { fill } from "../../../dist/engine/forms/filling.js";
import { isOpen, offered } from "../../../dist/engine/forms/form.js";
import * as gunpla from "../../../dist/engine/rulesets/gunpla-skirmish/data/missions.js";
import * as mechastellar from "../../../dist/engine/rulesets/mechastellar/data/missions.js";
import * as mechattack from "../../../dist/engine/rulesets/mechattack/data/missions.js";
import * as msEra from "../../../dist/engine/rulesets/ms-era/data/missions.js";
import { FORCE_SIZE } from "../../../dist/engine/rulesets/thirty-minute-missions/data/figures.js";
import { MAX_COPIES } from "../../../dist/engine/skirmish/forces/counts.js";
import { findServerMap } from "../../../dist/games/saved/maps.js";
import { fixDice, isCaution, nextUse, storedGame } from "../stored-game.mjs";
import { isLargest } from "./case.mjs";
import { longName, mapText, upload } from "./inputs.mjs";

export const LARGEST_MAP = longName("Largest");

const designs = (count, design) =>
  range(1, count)
    .map((number) => `${longName(`U${number}`)} ${design}`)
    .join("; ");

/** The most players, points and units of each game. */
const LARGEST = {
  "ms-era": {
    options: { players: MOST_PLAYERS, points: msEra.POINTS.most },
    force: `${longName("Fighter")} (base 1, Melee); ${designs(msEra.POINTS.most * 2 - 1, "(base 1)")}`,
  },
  mechastellar: { options: { points: mechastellar.POINTS.most }, force: `${MAX_COPIES}x Zaku II` },
  mechattack: {
    options: { points: mechattack.POINTS.most },
    force: designs(mechattack.MAX_UNITS, "(size 1) with Class 1"),
  },
  "thirty-minute-missions": {
    options: {},
    force: designs(FORCE_SIZE, "(speed 6in, arm 2, Mobile) with Railgun (d4, Heavy), Pike (melee, d6, Finesse)"),
  },
  "gunpla-skirmish": { options: { points: gunpla.POINTS.most }, force: "10x GiNN Insurgent (Rookie)" },
};

export function gameOptions(scene) {
  const { system } = scene;
  return isLargest(scene) ? { system, map: LARGEST_MAP, ...LARGEST[system].options } : { system };
}

/** Returns a force as text. At the usual size it is the ready-made force, so the game must have been started. */
export function forceText(scene) {
  if (isLargest(scene)) return LARGEST[scene.system].force;
  const { ruleset, view } = perspectiveOf(scene.game.match, 0);
  return ruleset.forces.readyMade(view)[0].draft;
}

/**
 * Adds to the scene its stored `game`, the `mover` whom it awaits, with their `seat` and `perspective`, and a `rival`.
 * If it awaits no person, the mover is its first player.
 */
export async function readGame(scene) {
  const game = await storedGame(scene.db, scene.channel);
  if (!game) return;
  const personIn = (seatRecord) => scene.people.find(({ id }) => id === seatRecord.person?.discordId);
  const { awaited } = perspectiveOf(game.match, undefined);
  const seated = game.seatRecords.filter(personIn);
  const seatRecord = seated.find(({ seat }) => awaited.includes(seat)) ?? seated[0];
  const players = seated.map(personIn);
  const mover = personIn(seatRecord);
  const perspective = perspectiveOf(game.match, seatRecord.seat);
  Object.assign(scene, {
    game,
    players,
    mover,
    seat: seatRecord.seat,
    perspective,
    rival: players.find((each) => each !== mover),
  });
}

export async function addLargestMap(scene) {
  if (await findServerMap(scene, scene.discord.guildId, LARGEST_MAP)) return;
  await scene.run(scene.organiser, "map add", { name: LARGEST_MAP, file: upload("map.txt", mapText()) });
  await scene.press(scene.organiser, "map add");
}

/** `red`, `blue` and a `newcomer` who has no seat are among the scene's `people`. */
export async function gatherPlayers(scene) {
  scene.people = range(0, MOST_PLAYERS).map((number) => scene.discord.addPerson(longName(`P${number}`)));
  [scene.red, scene.blue] = scene.people;
  scene.newcomer = scene.people.at(-1);
  if (isLargest(scene)) await addLargestMap(scene);
}

export function moveToNewChannel(scene) {
  scene.channel = scene.discord.addChannel("scene");
}

/** Starts a game in a new channel, and plays it up to the battle's first action. */
export async function startBattle(scene, { options, force } = {}) {
  await gatherPlayers(scene);
  moveToNewChannel(scene);
  const allOptions = { ...gameOptions(scene), ...options };
  const players = scene.people.slice(0, allOptions.computer ? 1 : (allOptions.players ?? 2));
  const text = force ?? (isLargest(scene) ? forceText(scene) : undefined);
  await scene.run(scene.red, "game new", allOptions);
  await fixDice(scene.db, scene.channel);
  for (const player of players.slice(1)) await scene.run(player, "game join");
  for (const player of players) {
    if (text) await scene.run(player, "force build", { text });
    await scene.run(player, "force ready");
  }
  await scene.rig.ask("idle");
  await readGame(scene);
  if (!(scene.perspective?.turn > 0)) throw new Error(`The battle did not start: ${scene.lastText(scene.red)}`);
}

/** Sends a command of the mover's, through any caution, and checks that it changed the game. */
export async function act(scene, name, options) {
  const { mover, game } = scene;
  const { message } = await scene.run(mover, name, options);
  if (isCaution(message)) await scene.run(mover, name, options);
  await readGame(scene);
  if (scene.game.revision === game.revision) throw new Error(`/${name} changed nothing: ${scene.lastText(mover)}`);
}

export function playOn(scene) {
  return act(scene, "use", nextUse(scene.game, scene.seat));
}

/** A case's details, for an interaction that must change the game. It is sent again if it first meets a caution. */
export const ACTS = { until: ({ game }, atFirst) => game.revision > atFirst.game.revision, atMost: 2 };

export function canDo({ perspective }, verb) {
  const form = perspective.forms.find((each) => each.verb === verb);
  return form !== undefined && isOpen(form);
}

/**
 * The mover's best legal way to use a verb, as a command's options. `slots` names the option for each kind of field, and
 * the rest go in `with`. With `upTo`, only the options that are typed before that one are returned.
 */
export function bestOptions({ perspective }, verb, slots, upTo) {
  const form = perspective.forms.find((each) => each.verb === verb);
  const values = [];
  const options = {};
  for (;;) {
    const { done, field } = fill(form, { values, typed: false }, () => true);
    if (done) return options;
    const option = slots[field.kind] in options ? "with" : (slots[field.kind] ?? "with");
    if (option === upTo) return options;
    const { value } = offered(field).find((choice) => choice.value !== "all");
    values.push(value);
    options[option] = options[option] ? `${options[option]}, ${value}` : value;
  }
}

/** A move of one square, which reveals nothing, so that it can be taken back freely. */
export function shortestMove(scene) {
  const { unit } = bestOptions(scene, "move", { unit: "unit" }, "with");
  const form = scene.perspective.forms.find(({ verb }) => verb === "move");
  const { field } = fill(form, { values: [unit], typed: false }, () => true);
  const around = squaresAround(scene, tokensOf(scene).own.find(({ tag }) => tag === unit).at);
  return { unit, to: offered(field).find(({ at }) => around.includes(at)).value };
}

export function tokensOf({ perspective, seat }) {
  const { tokens } = sceneOf(perspective);
  return { own: tokens.filter((each) => each.seat === seat), enemies: tokens.filter((each) => each.seat !== seat) };
}

/** The squares that are so many steps away. */
export function squaresAround({ perspective }, centre, steps = 1) {
  const stepsTo = (at) => Math.max(...[columnOf, rowOf].map((axis) => Math.abs(axis(at) - axis(centre))));
  return allSquares(sceneOf(perspective).size).filter((at) => stepsTo(at) === steps);
}

export async function correctUnit(scene, unit, what, to) {
  await scene.run(scene.organiser, "referee unit", { unit, what, to, reason: "Benchmark" });
  await readGame(scene);
}

/** Has the referee put each of the units on each of the squares, until the scene is as wanted. */
export async function placeUntil(scene, tokens, squares, isReady = () => true) {
  for (const at of squares) {
    for (const { tag, at: home } of tokens) {
      const { revision } = scene.game;
      await correctUnit(scene, tag, "position", formatSquare(at));
      if (scene.game.revision === revision) break;
      if (isReady()) return;
      await correctUnit(scene, tag, "position", formatSquare(home));
    }
  }
  throw new Error(`No square would do: ${scene.lastText(scene.organiser)}`);
}

/** Makes a `before` step that puts one of the mover's units where it can use the verb on an enemy. */
export function closingIn(verb) {
  return async (scene) => {
    const { own, enemies } = tokensOf(scene);
    const squares = enemies.flatMap(({ at }) => squaresAround(scene, at, verb === "melee" ? 1 : 2));
    await placeUntil(scene, own.slice(0, 2), squares.slice(0, 24), () => canDo(scene, verb));
  };
}

/** Takes back everything since the battle began. */
export async function rollBack(scene) {
  const actions = await scene.autocomplete(scene.organiser, "referee rollback", "before");
  if (actions.length === 0) return;
  await scene.run(scene.organiser, "referee rollback", { before: actions.at(-1), reason: "Benchmark" });
  await readGame(scene);
}

/** What the scenarios of one game have in common. */
export const IN_BATTLE = { isForEachGame: true, by: "mover", open: startBattle, refresh: readGame };
