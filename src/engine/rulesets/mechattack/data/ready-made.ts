/** All ours. A game offers the largest that fit its points. */
export const READY_MADE: readonly { readonly name: string; readonly points: number; readonly draft: string }[] = [
  { name: "Patrol", points: 6, draft: "Raptor; Seeker" },
  { name: "Picket", points: 6, draft: "Strider; Bobcat" },
  { name: "Lone Badger", points: 6, draft: "Badger" },
  { name: "Swarm screen", points: 6, draft: "2x Hornet (size 1) with Class 1, Swarm; Hornet (size 1) with GMS, Swarm" },
  { name: "Strike team", points: 12, draft: "Badger; Raptor; Bobcat" },
  { name: "Hunter pack", points: 12, draft: "Raptor (Veteran); Strider; Standard infantry" },
  { name: "Armoured section", points: 12, draft: "Bison; 2x Standard infantry" },
  { name: "Old hands", points: 12, draft: "Raptor (Veteran); Strider (Veteran)" },
  { name: "Assault group", points: 20, draft: "Badger; 2x Raptor; Bobcat; 2x Standard infantry" },
  { name: "Gun line", points: 20, draft: "Bison; Strider; Seeker; 2x Support infantry" },
  { name: "Spearhead", points: 30, draft: "Badger (Veteran); Bison; Raptor; Strider; Bobcat; Support infantry" },
  { name: "Battle group", points: 30, draft: "2x Badger; Raptor (Elite); Raptor; Seeker; 2x Standard infantry" },
];
