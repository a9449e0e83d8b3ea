export interface ReadyMade {
  readonly name: string;
  readonly points: number;
  readonly units: string;
  /** How many hand cards it has. Which ones is drawn for each game, or the units would give them away. */
  readonly hand: number;
}

/** All ours. At each points value, the first is Red's default and the second is Blue's. */
export const READY_MADE: readonly ReadyMade[] = [
  { points: 2, name: "Zaku Patrol", units: "Zaku (command) with Arsenal; Zaku with Shield", hand: 1 },
  { points: 2, name: "GM Picket", units: "GM (command) with Shield; GM with Arsenal", hand: 1 },
  { points: 2, name: "Lone Raider", units: "Dom with Ace, Arsenal", hand: 0 },
  { points: 2, name: "Eyes and Blade", units: "Gouf with Shield; Eyezack", hand: 1 },

  { points: 3, name: "Fire Team", units: "Guncannon with Ace, Arsenal; GM with Shield", hand: 0 },
  { points: 3, name: "Desert Raiders", units: "Dom with Ace, Arsenal; Gouf with Shield", hand: 0 },
  { points: 3, name: "Zaku Squad", units: "Zaku (command) with Ace; Zaku with Arsenal; Zaku with Assault", hand: 1 },
  { points: 3, name: "Prototype", units: "Gundam with Shield, Assault", hand: 1 },

  {
    points: 4,
    name: "Spearhead",
    units: "Guncannon with Ace, Shield; GM (command) with Ace, Shield; GM",
    hand: 1,
  },
  {
    points: 4,
    name: "Strike Team",
    units: "Dom (Armored -M) with Ace; Zaku (command) with Ace, Shield; Zaku with Shield",
    hand: 1,
  },
  { points: 4, name: "Ace and Wingman", units: "Gundam with Ace, Shield; GM with Ace", hand: 1 },
  { points: 4, name: "Pathfinders", units: "Gyan (Armored -M) with Shield, Ace; Eyezack; Methuss with Ace", hand: 1 },
  {
    points: 4,
    name: "Amphibians",
    units: "Zugock (Armored -M, command) with Assault, Ace; Hygog (Armored -M) with Ace, Arsenal",
    hand: 1,
  },

  { points: 5, name: "Carrier Team", units: "Gundam with Shield, Ace; Guntank with Arsenal; GM with Shield", hand: 1 },
  {
    points: 5,
    name: "Ace's Escort",
    units: "Gelgoog with Shield, Ace; Zaku (command) with Arsenal; Zaku with Shield",
    hand: 2,
  },
  {
    points: 5,
    name: "Fast Wing",
    units: "Zeta Gundam with Ace, Arsenal, Shield; Methuss with Shield, Ace; Core Booster",
    hand: 0,
  },
  { points: 5, name: "Siege Engine", units: "Bigzam with Arsenal, Arsenal, Shield; Zakutank", hand: 2 },

  {
    points: 6,
    name: "Task Force",
    units: "Gundam with Shield, Assault; Guncannon with Ace, Arsenal; Guntank with Arsenal",
    hand: 1,
  },
  {
    points: 6,
    name: "Three Raiders",
    units: "Dom (command) with Ace, Arsenal; Dom with Ace, Arsenal; Rick Dias with Shield, Assault",
    hand: 1,
  },
  {
    points: 6,
    name: "Last Weapon",
    units: "Ziong with Funnels; Zaku (command) with Shield, Arsenal; Zaku with Arsenal",
    hand: 3,
  },
  {
    points: 6,
    name: "Line Company",
    units: "GM (command) with Ace, Shield; 2x GM with Shield; Guncannon with Arsenal; 2x Ball",
    hand: 2,
  },
];
