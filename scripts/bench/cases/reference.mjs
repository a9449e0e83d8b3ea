// Commands that need no game: quick rolls, odds, rules and settings.
import { MAX_DICE, MAX_LENGTH, MAX_ROLLS, MAX_SIDES } from "../../../dist/engine/plain-dice/limits.js";
import { rulesetNamed } from "../../../dist/engine/rulesets/registry.js";
import { MAX_POOL } from "../../../dist/engine/skirmish/attacks/pool.js";
import { autocomplete, command, control, isLargest, isUsual, READS, running } from "./case.mjs";
import { bySize, longestText } from "./inputs.mjs";

const [MOST, NEARLY_MOST] = [MAX_POOL, MAX_POOL - 1].map(String);

/** The quick attacks that cost most to roll and to weigh. */
export const LARGEST_ATTACKS = {
  "ms-era": {
    attack: { attacker: MOST, target: NEARLY_MOST, with: "ace, target ace, shield" },
    melee: { attacker: MOST, target: NEARLY_MOST, with: "ace, target ace, shield" },
  },
  mechastellar: {
    attack: { attacker: MOST, target: "6", with: "shield, 1 negate, 1 damage, 2 pen, 100 hp, save" },
    melee: { attacker: MOST, target: NEARLY_MOST, with: "counterattack, 1 negate, 2 pen, 100 hp, save" },
  },
  mechattack: {
    attack: { attacker: NEARLY_MOST, target: MOST, weapon: "GMS", with: "elite, target elite, target 25 packs" },
    melee: { attacker: MOST, target: NEARLY_MOST },
  },
  "thirty-minute-missions": {
    attack: { attacker: "d20", with: "heavy, finesse, flanking, 3 reroll" },
    melee: { attacker: "d20", with: "heavy, finesse, flanking, 3 reroll" },
  },
  "gunpla-skirmish": {
    attack: { attacker: "7", target: "C", with: "ace, 10 shots, 3 mobility" },
    melee: { attacker: "7", target: "C", with: "3 mobility" },
  },
};

function quickAttack(kind) {
  return (scene) => {
    const { system } = scene;
    if (isLargest(scene)) return { system, ...LARGEST_ATTACKS[system][kind] };
    const example = rulesetNamed(system).attacks.example(kind);
    return { system, ...Object.fromEntries(example.split(" ").map((option) => option.split(":"))) };
  };
}

const ofSystem = ({ system }) => ({ system });
const firstUnit = ({ system }) => rulesetNamed(system).attacks.roster[0].value;
const misspelt = (scene) => `${firstUnit(scene)}x`;

function attackAutocompletes(name) {
  // The first unit of a roster may be unable to fight, and then gets no autocomplete choices.
  const attacker = (scene) => (name === "melee" ? quickAttack(name)(scene).attacker : firstUnit(scene));
  const options = (scene) => ({ system: scene.system, attacker: attacker(scene) });
  return [
    autocomplete(name, "attacker", { options: ofSystem }),
    autocomplete(name, "target", { options }),
    autocomplete(name, "weapon", { options, mayBeEmpty: true }),
    autocomplete(name, "part", { options, mayBeEmpty: true }),
    autocomplete(name, "with", { options }),
  ].map((each) => ({ ...each, when: isUsual }));
}

/** Each misspelt word is compared with the game's whole vocabulary. */
const LONGEST_QUESTION = longestText("rules", "topic", "can a damagd unit in covr repiar after it moves or shoots ");
const question = (scene) => ({ system: scene.system, topic: bySize("how far can I move", LONGEST_QUESTION)(scene) });

export const REFERENCE = {
  name: "no game",
  isForEachGame: true,
  by: "visitor",
  open: addVisitor,
  cases: [
    ...["attack", "melee", "odds"].flatMap(attackAutocompletes),
    ...["attack", "melee"].flatMap((kind) => [
      command(kind, { options: quickAttack(kind), says: /Quick roll/, ...READS }),
      command("odds", { note: kind, options: (scene) => ({ ...quickAttack(kind)(scene), kind }), says: /%/, ...READS }),
    ]),
    ...[
      [20, 7],
      [12, 12],
      [1, MAX_POOL],
    ].map(([attacker, target]) =>
      command("odds", {
        note: `Aces with ${attacker} and ${target} dice`,
        when: (scene) => isLargest(scene) && scene.system === "ms-era",
        options: {
          ...LARGEST_ATTACKS["ms-era"].melee,
          kind: "melee",
          attacker: String(attacker),
          target: String(target),
        },
      }),
    ),
    control("again", { before: running("visitor", "melee", quickAttack("melee")), says: /Quick roll/, ...READS }),
    ...[
      [
        "odds",
        "odds",
        (scene) => ({ ...quickAttack("attack")(scene), attacker: misspelt(scene), target: firstUnit(scene) }),
      ],
      ["unit", "unit card", (scene) => ({ ...ofSystem(scene), name: misspelt(scene) })],
    ].flatMap(([name, kind, options]) => [
      command(name, { note: "misspelt", options, says: /Did you mean/, when: isUsual, ...READS }),
      control(kind, { when: isUsual, ...READS }),
    ]),
    autocomplete("unit", "name", { options: ofSystem, when: isUsual }),
    command("unit", { options: (scene) => ({ ...ofSystem(scene), name: firstUnit(scene) }), when: isUsual, ...READS }),
    autocomplete("rules", "topic", { options: question, mayBeEmpty: true }),
    command("rules", { options: question, ...READS }),
    ...["rule", "rules"].map((kind) =>
      control(kind, { before: running("visitor", "rules", question), says: /rule|ruling|stand-in/, ...READS }),
    ),
    command("help", { options: ofSystem, when: isUsual, ...READS }),
    control("help", { label: /Terms/, when: isUsual, ...READS }),
  ],
};

function addVisitor(scene) {
  scene.visitor = scene.discord.addPerson("Visitor");
}

const WITH_SYSTEM_OPTION = [
  ...["attack", "melee", "odds", "unit", "rules", "help", "settings", "map list", "map show"],
  ...["force save", "force import"],
];
const LONGEST_ROLL = `${MAX_ROLLS}x ${MAX_DICE / MAX_ROLLS}d${MAX_SIDES}kh3 `.padEnd(MAX_LENGTH, "for a long reason ");
/** Every rewrite that is offered for this roll is parsed beforehand. */
const UNCLEAR_ROLL = " d6+d6+d6+1 t4 t4 t4 t4 t4".padStart(MAX_LENGTH, ".");

export const PERSONAL = {
  name: "dice and settings",
  by: "visitor",
  open: addVisitor,
  cases: [
    ...WITH_SYSTEM_OPTION.map((name) => autocomplete(name, "system", { by: "organiser", when: isUsual })),
    command("roll", { options: bySize({ dice: "3d6+1 initiative" }, { dice: LONGEST_ROLL }), ...READS }),
    control("roll", { when: isUsual, ...READS }),
    control("saved", { when: isLargest, ...READS }),
    command("roll", {
      note: "unclear",
      options: { dice: UNCLEAR_ROLL },
      when: isLargest,
      mayBeRefused: true,
      ...READS,
    }),
    autocomplete("me", "timezone", {
      options: bySize({ timezone: "Ber" }, { timezone: longestText("me", "timezone") }),
      mayBeEmpty: true,
    }),
    autocomplete("me", "quiet", { when: isUsual }),
    command("me", { options: { timezone: "Berlin", quiet: "23-7", away: 2, dms: true }, when: isUsual }),
    command("settings", { by: "organiser", options: { system: "mechattack", scope: "channel" }, when: isUsual }),
    control("my data privacy", { before: running("visitor", "help"), when: isUsual, ...READS }),
  ],
};
