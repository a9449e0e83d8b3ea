/** All ours. A game offers the largest that fit its points. */
export const READY_MADE: readonly { readonly name: string; readonly points: number; readonly draft: string }[] = [
  { name: "Patrol", points: 6, draft: "Bobcat; Seeker; Standard infantry" },
  { name: "Picket", points: 6, draft: "2x Bobcat; Standard infantry" },
  { name: "Lone Badger", points: 6, draft: "Badger" },
  {
    name: "Missile battery",
    points: 8,
    draft: "Archer (size 2) with 2x Class 1, GMS, Swarm; Bobcat; Standard infantry",
  },
  { name: "Swarm screen", points: 8, draft: "Warden (size 2) with 3x Class 1, Swarm; Bobcat; Standard infantry" },
  { name: "Strike team", points: 12, draft: "Badger; Bobcat; 2x Standard infantry" },
  { name: "Hunter pack", points: 12, draft: "Raptor; Bobcat (Veteran); Support infantry; Standard infantry" },
  {
    name: "Armoured section",
    points: 12,
    draft: "Bobcat (Elite); Warden (size 2, vehicle) with 3x GMS, Swarm; 2x Standard infantry",
  },
  { name: "Old hands", points: 12, draft: "Bobcat (Elite); Bobcat (Veteran); Support infantry; Standard infantry" },
  { name: "Assault group", points: 20, draft: "Badger; Raptor; Seeker; 4x Standard infantry" },
  {
    name: "Tank escort",
    points: 20,
    draft: "2x Warden (size 2, vehicle) with 3x GMS, Swarm; 2x Bobcat; 4x Standard infantry",
  },
  {
    name: "Spearhead",
    points: 30,
    draft: "Raptor; 2x Warden (size 2, vehicle) with 3x GMS, Swarm; 2x Bobcat (Veteran); 6x Standard infantry",
  },
  {
    name: "Battle group",
    points: 30,
    draft: "Badger; Archer (size 2) with 2x GMS, 2x Swarm; 4x Bobcat; 6x Standard infantry",
  },
];
