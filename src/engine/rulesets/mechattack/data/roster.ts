import type { Design } from "./design.js";

const crew = "Trained";

/** MA-U1 to MA-U6 are the author's. The Badger and the Bison are ours (MA-U7, MA-U8). */
export const ROSTER: readonly Design[] = [
  { name: "Bobcat", body: "mecha", size: 1, crew, items: ["Class 1", "GMS"] },
  { name: "Raptor", body: "mecha", size: 2, crew, items: ["Class 1", "Class 1", "PDS", "GMS"] },
  { name: "Seeker", body: "mecha", size: 1, crew, items: ["Class 2"] },
  { name: "Strider", body: "mecha", size: 2, crew, items: ["Class 2", "PDS", "CM"] },
  { name: "Standard infantry", body: "standard", size: 1, crew, items: ["Class 1", "PDS", "GMS"] },
  { name: "Support infantry", body: "support", size: 1, crew, items: ["Class 3"] },
  { name: "Badger", body: "mecha", size: 3, crew, items: ["Class 3", "Melee weapon", "Swarm", "AutoRepair"] },
  { name: "Bison", body: "vehicle", size: 4, crew, items: ["Class 5", "PDS", "CM", "Armour"] },
];
