import type { Design } from "./design.js";
import { BLADES, GUNS } from "./weapons.js";

/** MST-ROS-1 to MST-ROS-10. Most figures are ours, and those rules say which are the designers'. */
// biome-ignore format: a table reads best with each unit's figures on one line.
export const ROSTER: readonly Design[] = [
  {
    name: "GM Cold District", nickname: "GM", silhouette: "suit", role: "Battler", pilot: 0, points: 25,
    frame: 1, performance: 3, hp: 600, move: 9, sensors: 6, shooting: 8, evade: 2, melee: 4, save: 0,
    guns: [GUNS.machineGun], blade: BLADES.saber, traits: ["Shield"],
  },
  {
    name: "GM Sniper", silhouette: "artillery-suit", role: "Gunner", pilot: 0, points: 35,
    frame: 1, performance: 3, hp: 400, move: 8, sensors: 6, shooting: 9, evade: 1, melee: 2, save: 0,
    guns: [GUNS.sniper], blade: BLADES.saber, traits: ["Gunner's Gambit"],
  },
  {
    name: "Guncannon", silhouette: "artillery-suit", role: "Gunner", pilot: 1, points: 85,
    frame: 3, performance: 2, hp: 1500, move: 7, sensors: 8, shooting: 9, evade: 1, melee: 3, save: 1,
    guns: [GUNS.cannon, GUNS.beamRifle], blade: BLADES.unarmed, traits: ["Gunner's Gambit"],
  },
  {
    name: "Gundam", namedPilot: "Amuro", silhouette: "melee-suit", role: "Battler", pilot: 2, points: 180,
    frame: 4, performance: 4, hp: 2000, move: 10, sensors: 9, shooting: 9, evade: 3, melee: 6, save: 1,
    guns: [GUNS.hiPowerRifle, GUNS.bazooka], blade: BLADES.saber, traits: ["Shield", "Newtype"],
  },
  {
    name: "Zaku II", nickname: "Zaku", silhouette: "suit", role: "Battler", pilot: 0, points: 10,
    frame: 1, performance: 2, hp: 600, move: 8, sensors: 6, shooting: 7, evade: 2, melee: 4, save: 0,
    guns: [GUNS.machineGun], blade: BLADES.heatBlade, traits: [],
  },
  {
    name: "Dom", silhouette: "heavy-suit", role: "Raid", pilot: 0, points: 35,
    frame: 2, performance: 3, hp: 1000, move: 13, sensors: 7, shooting: 8, evade: 3, melee: 4, save: 0,
    guns: [GUNS.bazooka], blade: BLADES.heatBlade, traits: [],
  },
  {
    name: "Hy-Gogg", silhouette: "heavy-suit", role: "Interceptor", pilot: 0, points: 45,
    frame: 2, performance: 4, hp: 800, move: 10, sensors: 7, shooting: 9, evade: 3, melee: 4, save: 0,
    guns: [GUNS.missile, GUNS.beamRifle], blade: BLADES.claw, traits: [],
  },
  {
    name: "Gouf Flight Test Type", nickname: "Gouf", silhouette: "melee-suit", role: "Interceptor", pilot: 0, points: 30,
    frame: 2, performance: 3, hp: 800, move: 9, sensors: 7, shooting: 8, evade: 3, melee: 4, save: 0,
    guns: [GUNS.machineGun], blade: BLADES.heatBlade, traits: ["Flight Mode"],
  },
  {
    name: "Gelgoog", silhouette: "suit", role: "Battler", pilot: 0, points: 85,
    frame: 3, performance: 4, hp: 1200, move: 10, sensors: 8, shooting: 9, evade: 2, melee: 5, save: 0,
    guns: [GUNS.beamRifle], blade: BLADES.saber, traits: ["Shield"],
  },
  {
    name: "Z'Gok", namedPilot: "Char", silhouette: "melee-suit", role: "Battler", pilot: 2, points: 135,
    frame: 3, performance: 4, hp: 1500, move: 10, sensors: 8, shooting: 9, evade: 3, melee: 6, save: 0,
    guns: [GUNS.beamRifle], blade: BLADES.claw, traits: ["Close Combat Expert"],
  },
];
