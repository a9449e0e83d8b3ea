import {
  autocomplete,
  command,
  control,
  inGames,
  inTurn,
  isLargest,
  modal,
  pressing,
  READS,
  running,
} from "./case.mjs";
import {
  ACTS,
  act,
  bestOptions,
  canDo,
  closingIn,
  correctUnit,
  IN_BATTLE,
  placeUntil,
  rollBack,
  shortestMove,
  squaresAround,
  startBattle,
  tokensOf,
} from "./games.mjs";
import { bySize } from "./inputs.mjs";

const ATTACK_SLOTS = { unit: "attacker", target: "target", weapon: "weapon", part: "part" };
const SUPPORT_SLOTS = { unit: "unit", target: "target" };
const SLOTS = { move: { unit: "unit", square: "to" }, attack: ATTACK_SLOTS, melee: ATTACK_SLOTS };

const LONGEST_LINE = "*Sieg!* ".repeat(25);

const typing = (verb, upTo) => (scene) => bestOptions(scene, verb, SLOTS[verb] ?? SUPPORT_SLOTS, upTo);

/**
 * Makes a case for autocomplete of each option in turn, and then one for the command. Only the first two options always
 * have autocomplete.
 */
function typedOut(verb, options, { before, when } = {}) {
  return [
    ...options.map((option, index) =>
      autocomplete(verb, option, {
        options: typing(verb, option),
        mayBeEmpty: index > 1,
        when,
        before: index === 0 ? before : undefined,
      }),
    ),
    command(verb, { options: typing(verb, options.includes("with") ? undefined : "with"), when, ...ACTS }),
  ];
}

const move = (scene) => act(scene, "move", typing("move")(scene));
const hasActedOrIsCautioned = (scene, atFirst) => ACTS.until(scene, atFirst) || scene.isOffered(scene.mover, "sure");
const openPanel = running("mover", "play");
const ATTACK_OPTIONS = ["attacker", "target", "weapon", "part", "with"];

function boardAttack(kind) {
  return (scene) => {
    const { attacker, target } = typing(kind)(scene);
    return { attacker, target, kind };
  };
}

export const MOVING = {
  ...IN_BATTLE,
  name: "moving",
  cases: [
    autocomplete("move", "to", {
      note: "the longest route",
      mayBeEmpty: true,
      when: isLargest,
      options: (scene) => ({ ...typing("move", "to")(scene), to: "Z26 A1 ".repeat(14) }),
    }),
    command("move", {
      note: "nowhere, trying every unit",
      options: { to: "nonsense" },
      when: isLargest,
      mayBeRefused: true,
      ...READS,
    }),
    ...typedOut("move", ["unit", "to", "with"]),
    autocomplete("undo", "before"),
    command("undo", { before: inTurn(rollBack, move) }),
    control("panel", { before: inTurn(rollBack, openPanel), readsOnly: true }),
    control("do", { before: openPanel, until: hasActedOrIsCautioned, atMost: 4 }),
    control("go", { before: inTurn(rollBack, openPanel), until: hasActedOrIsCautioned, atMost: 1 }),
    control("sure", {
      when: inGames("ms-era"),
      before: inTurn(rollBack, move, openPanel, pressing("mover", "do", /^End/)),
      ...ACTS,
    }),
    control("undo", {
      before: inTurn(rollBack, (scene) => act(scene, "move", shortestMove(scene)), openPanel),
      ...ACTS,
    }),
    control("undo?", { before: inTurn(move, running("mover", "hand")) }),
    control("rewind"),
    command("move", {
      note: "all",
      when: inGames("ms-era", "thirty-minute-missions", "gunpla-skirmish"),
      before: rollBack,
      options: { unit: "all" },
      ...ACTS,
    }),
    autocomplete("use", "action", { before: rollBack, mayBeEmpty: true }),
    autocomplete("use", "unit", { options: { action: "move" } }),
    autocomplete("use", "with", { options: (scene) => ({ action: "move", unit: typing("move")(scene).unit }) }),
    autocomplete("narrate", "as"),
    command("narrate", { options: { say: LONGEST_LINE }, says: /lines left/ }),
    control("narrate", { before: running("mover", "hand") }),
    modal("narrated", { text: LONGEST_LINE, says: /Said/ }),
    autocomplete("end", "unit", { mayBeEmpty: true }),
    command("end", { options: (scene) => ({ ...typing("end")(scene), say: LONGEST_LINE }), ...ACTS }),
  ],
};

export const FIGHTING = {
  ...IN_BATTLE,
  name: "fighting",
  cases: [
    command("odds", {
      note: "on the board",
      before: closingIn("attack"),
      options: boardAttack("attack"),
      readsOnly: true,
    }),
    autocomplete("odds", "attacker", { note: "on the board" }),
    command("play", { note: "with targets", readsOnly: true }),
    ...typedOut("attack", ATTACK_OPTIONS),
    command("odds", {
      note: "a melee on the board",
      before: inTurn(rollBack, closingIn("melee")),
      options: boardAttack("melee"),
      readsOnly: true,
    }),
    ...typedOut("melee", ATTACK_OPTIONS),
  ],
};

/** A correction after which a unit can be repaired, in each game that has repairs. */
const HARM = {
  "ms-era": ["hits left", "1"],
  mechattack: ["Systems KO", "yes"],
  "thirty-minute-missions": ["head HP", "0"],
};

/** A force with a unit that survives a hit and can carry a card, and with scouts. */
const SCOUTING_FORCE = bySize("2x Zaku; 2x Eyezack", "Zaku; 10x Hovertruck");

async function harmAUnit(scene) {
  const [patient, helper] = tokensOf(scene).own;
  await correctUnit(scene, patient.tag, ...HARM[scene.system]);
  if (scene.system === "thirty-minute-missions") await correctUnit(scene, helper.tag, "SP", "6");
  await placeUntil(scene, [helper], squaresAround(scene, patient.at), () => canDo(scene, "repair"));
}

/** Looks at the secret blips for one that can be picked up. Only a Weapons Cache offers a choice. */
async function flipTreasure(scene) {
  const [unit] = tokensOf(scene).own;
  const ofKind = (wanted) => scene.game.match.state.blips.find(({ kind }) => kind === wanted);
  const { at, number } = ofKind("Weapons Cache") ?? ofKind("Intel");
  await placeUntil(scene, [unit], squaresAround(scene, at, 2));
  await act(scene, "move", { unit: unit.tag, to: `toward blip ${number}`, with: `flip ${number}` });
}

async function approachWithScout(scene) {
  const [blip] = scene.game.match.state.blips;
  await placeUntil(scene, [tokensOf(scene).own[1]], squaresAround(scene, blip.at), () => canDo(scene, "recon"));
}

export const SUPPORT = {
  ...IN_BATTLE,
  name: "support",
  open: (scene) => startBattle(scene, scene.system === "ms-era" ? { force: SCOUTING_FORCE(scene) } : {}),
  cases: [
    ...typedOut("repair", ["unit", "target"], { when: inGames(...Object.keys(HARM)), before: harmAUnit }),
    ...typedOut("recon", ["unit", "target"], { when: inGames("ms-era"), before: inTurn(rollBack, approachWithScout) }),
    ...typedOut("pickup", ["unit", "target", "with"], {
      when: inGames("ms-era"),
      before: inTurn(rollBack, flipTreasure),
    }),
  ],
};
