// Saved games refer to these ids, so they must never change.

import type { Person } from "../stand-in/index.js";

export const FIRST_PLAYER: Person = { id: "110000000000000001", name: "Player 1", organiser: false };

/** The organiser sees every thread, private ones too. */
export const ORGANISER: Person = { id: "110000000000000004", name: "Organiser", organiser: true };

export const PEOPLE: readonly Person[] = [
  FIRST_PLAYER,
  { id: "110000000000000002", name: "Player 2", organiser: false },
  { id: "110000000000000003", name: "Spectator", organiser: false },
  ORGANISER,
];

export const CHANNELS = [
  { id: "120000000000000001", name: "table-1" },
  { id: "120000000000000002", name: "table-2" },
  { id: "120000000000000003", name: "general" },
] as const;
