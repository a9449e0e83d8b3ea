import { formatDistance, type Measure } from "./distances.js";
import { BRAWLER, CLOSE_QUARTERS, GRENADES, HUSKS, PHALANX, SHARPSHOOTER_RANGE } from "./figures.js";

export const ABILITIES = [
  "Close Quarters Shooter",
  "Heavy Brawler",
  "Phalanx Mode",
  "Mobile",
  "Sharpshooter",
  "Battle Mechanic",
  "Bombardier",
] as const;
export type Ability = (typeof ABILITIES)[number];

/** TMM-X1 to TMM-X7. */
export function describeAbility(ability: Ability, measure: Measure | undefined): string {
  const texts: Record<Ability, string> = {
    "Close Quarters Shooter": `next to an enemy, a ${CLOSE_QUARTERS.from} SP gun fires for ${CLOSE_QUARTERS.to}`,
    "Heavy Brawler": `a full move goes through enemies, and floors each on d6+${BRAWLER.bonus} against d6`,
    "Phalanx Mode": `for ${PHALANX.cost} SP a turn it stands in a shield that stops enemies and Kinetic hits`,
    Mobile: "each melee attack gives it a free move",
    Sharpshooter: `it also hits on a 1 from ${formatDistance(SHARPSHOOTER_RANGE, measure)} or more`,
    "Battle Mechanic": `for all its SP, a ${HUSKS.raisedOn}+ raises a neighbouring wreck as a husk`,
    Bombardier: `it has ${GRENADES.carried} grenades, thrown up to ${formatDistance(GRENADES.range, measure)}`,
  };
  return texts[ability];
}
