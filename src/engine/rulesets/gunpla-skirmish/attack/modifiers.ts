import { ATTACKER, inBoth, inMelee, inShots, TARGET } from "../../../skirmish/attacks/modifiers.js";
import { MAX_POOL } from "../../../skirmish/attacks/pool.js";

export const MODIFIERS = {
  aimed: inShots(ATTACKER, ["aimed", "aim", "aimed shot"], "+1 to hit"),
  veteran: inBoth(ATTACKER, ["veteran"], "+1 to hit with a shot, and trained with a bludgeon"),
  ace: inBoth(ATTACKER, ["ace"], "as a veteran, and never Under Pressure"),
  accuracy: inShots(ATTACKER, ["accuracy"], "added to the hit roll", 5),
  shots: inShots(ATTACKER, ["shots", "shot"], "how many the weapon fires", MAX_POOL),
  pressure: inShots(ATTACKER, ["under pressure", "pressure"], '−1 to hit, with an enemy within 4"'),
  headless: inShots(ATTACKER, ["head lost", "headless"], "−1 to hit"),
  slashing: inMelee(ATTACKER, ["slashing"], "+1 to hit the head, arms or legs"),
  piercing: inMelee(ATTACKER, ["piercing"], "+1 to hit and penetrate the torso or cockpit"),
  bludgeoning: inMelee(ATTACKER, ["bludgeoning"], "knocks the target prone"),
  mobility: inBoth(TARGET, ["mobility"], "added to the dodge roll", 5),
  psychoframe: inBoth(TARGET, ["psychoframe"], "+1 Mobility"),
  helpless: inBoth(TARGET, ["no dodge", "prone", "deadlocked"], "it can't dodge"),
  kneeling: inBoth(TARGET, ["kneeling"], "it can't dodge, but shots are −1 to hit"),
  barrier: inShots(TARGET, ["barrier", "I-field", "beam shield"], "torso and cockpit are armour S"),
  damaged: inBoth(TARGET, ["damaged", "torso damaged"], "its torso has taken a hit"),
  revealed: inBoth(TARGET, ["revealed", "cockpit revealed"], "a cockpit hit kills the pilot"),
};

export type ModifierName = keyof typeof MODIFIERS;
