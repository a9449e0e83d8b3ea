export interface ReadyMade {
  readonly name: string;
  readonly points: number;
  readonly units: string;
  /** How many hand cards it has. Which ones is drawn for each game, or the units would give them away. */
  readonly hand: number;
}

/** All ours. At each points value, the first is Red's default and the second is Blue's. */
export const READY_MADE: readonly ReadyMade[] = [
  {
    points: 2,
    name: "Zaku Patrol",
    units: "Zaku (Armored -M, command) with Ace, Arsenal; Zaku (Armored -M) with Ace",
    hand: 0,
  },
  { points: 2, name: "GM Picket", units: "GM (Artillery, command) with Ace, Shield; GM (Artillery) with Ace", hand: 0 },
  { points: 2, name: "Lone Raider", units: "Dom (Armored -M) with Ace, Arsenal", hand: 0 },
  { points: 2, name: "Eyes and Blade", units: "Gouf (Armored -R) with Ace; Eyezack with Ace", hand: 0 },

  { points: 3, name: "Fire Team", units: "Guncannon (Armored -M) with Ace, Shield; Guntank with Ace", hand: 0 },
  {
    points: 3,
    name: "Desert Raiders",
    units: "Dom (Armored -M) with Ace, Arsenal; Gouf (Armored -R) with Ace",
    hand: 0,
  },
  {
    points: 3,
    name: "Zaku Squad",
    units: "Zaku (Armored -M, command) with Ace, Arsenal; Zaku (Armored -M) with Ace; Zaku (Armored -M)",
    hand: 1,
  },
  { points: 3, name: "Prototype", units: "Gundam (Armored -M) with Ace, Shield", hand: 1 },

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

  {
    points: 5,
    name: "Carrier Team",
    units: "Gundam (Armored -M) with Shield, Ace; Guntank with Ace, Arsenal; GM with Shield",
    hand: 0,
  },
  {
    points: 5,
    name: "Ace's Escort",
    units: "Gelgoog (Armored -M) with Shield, Ace; Zaku (command) with Ace, Arsenal; Zaku with Shield",
    hand: 1,
  },
  {
    points: 5,
    name: "Fast Wing",
    units: "Zeta Gundam (Armored -M) with Ace, Arsenal, Shield; Methuss with Shield, Ace; Core Booster",
    hand: 0,
  },
  { points: 5, name: "Siege Engine", units: "Bigzam with Ace, Arsenal, Shield; Zakutank with Ace", hand: 1 },

  {
    points: 6,
    name: "Task Force",
    units: "Gundam (Armored -M) with Ace, Shield; Guncannon (Armored -M) with Ace, Shield; Guntank with Arsenal",
    hand: 1,
  },
  {
    points: 6,
    name: "Three Raiders",
    units:
      "Rick Dias (Armored -M, command) with Ace, Arsenal, Shield; Rick Dias (Armored -M) with Ace, Shield; Dom (Armored -M) with Arsenal",
    hand: 1,
  },
  {
    points: 6,
    name: "Last Weapon",
    units: "Ziong with Ace, Shield; Zaku (command) with Ace, Shield; Zaku with Shield",
    hand: 2,
  },
  {
    points: 6,
    name: "Line Company",
    units:
      "Guncannon (Armored -M, command) with Ace, Arsenal, Shield; Guncannon (Armored -M) with Ace, Shield; GM with Shield; GM with Arsenal",
    hand: 0,
  },
];
