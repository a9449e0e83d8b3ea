import type { Design } from "../data/design.js";
import { ARMY } from "../data/figures.js";
import { DESIGN, DESIGN_COSTS, FRAMES, type Frame } from "../data/frames.js";
import { ROLE_RULES } from "../data/traits.js";
import { BLADES } from "../data/weapons.js";

/** A player's own design starts as a bare Frame, which is then refitted as a roster suit is (MST-DES-1). */

/** Marks a design wherever its figures are shown. */
export const DESIGN_NOTE = "A player's design, by Sortie's rules and prices, not the designers' (MST-DES-1).";

/** MST-DES-2, MST-DES-3: an unarmed Battler of the least Performance. */
function bareSuit({ frame, hp, shooting, evade, melee, save, isLowCost }: Frame): Design {
  const role = ROLE_RULES.Battler;
  const performance = DESIGN.leastPerformance;
  const discount = isLowCost ? DESIGN_COSTS.lowCost : 0;
  return {
    name: `Frame ${frame}`,
    isDesigned: true,
    silhouette: "suit",
    role: "Battler",
    pilot: 0,
    points: DESIGN_COSTS.perFrameSquared * frame ** 2 + ARMY.performanceCost * performance + discount,
    frame,
    performance,
    hp,
    move: DESIGN.baseMove + performance + role.move,
    sensors: DESIGN.baseSensors + frame,
    shooting: shooting + role.shooting,
    evade: evade + role.evade,
    melee: melee + role.melee,
    save,
    guns: [],
    blade: BLADES.unarmed,
    traits: [],
  };
}

export const BARE_SUITS: readonly Design[] = FRAMES.map(bareSuit);

export function mostGunsOn({ frame }: Design): number {
  return FRAMES.find((each) => each.frame === frame)?.mostGuns ?? 0;
}

function silhouetteOf({ role, frame, guns }: Design): Design["silhouette"] {
  if (role === "Gunner") return "artillery-suit";
  if (role === "Interceptor" || guns.length === 0) return "melee-suit";
  return role === "Raid" || frame > 2 ? "heavy-suit" : "suit";
}

/** Adds what a design gains and pays beyond the refits that any suit can have (MST-DES-2, MST-DES-3). */
export function finished(design: Design): Design {
  const { role, guns, performance, shooting, points } = design;
  return {
    ...design,
    silhouette: silhouetteOf(design),
    shooting: shooting + Number(performance >= DESIGN.performanceForShooting),
    points: points + (role === "Gunner" ? DESIGN_COSTS.gunner : 0) + (guns.length > 1 ? DESIGN_COSTS.secondGun : 0),
  };
}
