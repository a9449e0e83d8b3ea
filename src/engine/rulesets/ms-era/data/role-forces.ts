import type { ReadyMade } from "./ready-made.js";

export const ROLE_LISTS = ["thieves", "gunners", "castaways", "marines"] as const;

/** All ours: ready-made forces for the roles that the general ones would not suit. */
export const ROLE_FORCES: Readonly<Record<(typeof ROLE_LISTS)[number], readonly ReadyMade[]>> = {
  // Two more cards each (ME-STOLEN-1).
  thieves: [
    { points: 2, name: "Joyride", units: "GM (command) with Shield, Ace; GM with Arsenal, Shield", hand: 1 },
    { points: 2, name: "Test Flight", units: "Rick Dias with Shield, Ace, Assault", hand: 1 },
    { points: 3, name: "Night Raid", units: "Rick Dias with Shield, Ace; Zaku with Shield, Arsenal", hand: 1 },
    { points: 3, name: "Inside Job", units: "Gyan with Shield, Ace; GM with Arsenal, Flight Unit", hand: 1 },
    { points: 4, name: "Hangar Break", units: "Gundam with Arsenal, Assault; Zaku with Shield, Arsenal", hand: 2 },
    {
      points: 4,
      name: "Getaway Crew",
      units: "Rick Dias with Shield, Assault; Zaku (command) with Arsenal, Flight Unit; Zaku with Arsenal",
      hand: 2,
    },
    { points: 5, name: "Prototype Heist", units: "Gundam with Shield, Ace, Assault; Dom with Arsenal, Ace", hand: 2 },
    {
      points: 5,
      name: "Extraction Team",
      units: "Gelgoog with Shield, Ace; Zaku (command) with Arsenal, Flight Unit; Zaku with Shield, Arsenal",
      hand: 2,
    },
    {
      points: 6,
      name: "Grand Theft",
      units: "Gundam with Shield, Ace, Assault; Dom with Arsenal; Zaku with Shield, Arsenal",
      hand: 2,
    },
    {
      points: 6,
      name: "Covering Party",
      units: "Gelgoog with Shield, Ace; Guncannon with Arsenal, Shield; GM with Shield, Flight Unit",
      hand: 2,
    },
  ],
  // Every unit can attack the shuttle (ME-ESCAPE-3).
  gunners: [
    { points: 2, name: "Field Gun", units: "Guncannon with Ace, Arsenal", hand: 0 },
    { points: 2, name: "Tank Section", units: "Guntank (command) with Arsenal, Ace; Guntank with Arsenal", hand: 0 },
    { points: 3, name: "Gun and Guard", units: "Guncannon with Ace, Arsenal; GM with Arsenal", hand: 0 },
    { points: 3, name: "Bazooka Rush", units: "Dom with Ace, Arsenal; Guntank with Arsenal", hand: 0 },
    {
      points: 4,
      name: "Twin Cannons",
      units: "Guncannon (command) with Ace, Arsenal, Shield; Guncannon with Ace, Shield",
      hand: 0,
    },
    {
      points: 4,
      name: "Pad Raiders",
      units: "Gelgoog (Artillery) with Ace, Arsenal, Shield; Guntank with Arsenal",
      hand: 0,
    },
    {
      points: 5,
      name: "Battery",
      units: "Guncannon (command) with Ace, Arsenal; Guncannon with Arsenal, Shield; GM with Arsenal",
      hand: 1,
    },
    { points: 5, name: "Interceptors", units: "Gundam with Ace, Arsenal; Guncannon with Arsenal, Shield", hand: 1 },
    {
      points: 6,
      name: "Siege Train",
      units: "Guncannon (command) with Ace, Arsenal; Guncannon with Arsenal, Shield; Guncannon with Arsenal",
      hand: 2,
    },
    {
      points: 6,
      name: "Launch Breakers",
      units: "Gundam with Ace, Arsenal; Guncannon with Arsenal, Ace; Guntank with Arsenal",
      hand: 1,
    },
  ],
  castaways: [
    { points: 2, name: "Deck Watch", units: "GM (command) with Shield; GM with Shield", hand: 1 },
    { points: 2, name: "Last Gunner", units: "Guncannon with Shield, Ace", hand: 0 },
    { points: 3, name: "Lifeboat Party", units: "Guncannon with Shield; GM with Shield", hand: 1 },
    { points: 3, name: "Lone Survivor", units: "Gundam with Shield, Ace, Arsenal", hand: 0 },
    {
      points: 4,
      name: "Castaways",
      units: "Guncannon with Arsenal; GM (command) with Ace, Shield; GM with Shield",
      hand: 1,
    },
    { points: 4, name: "Rearguard", units: "Gundam with Assault; GM with Shield", hand: 2 },
    {
      points: 5,
      name: "Ship's Company",
      units: "Gundam with Shield, Ace; GM (command) with Shield, Arsenal; GM with Shield",
      hand: 1,
    },
    {
      points: 5,
      name: "Gun Deck",
      units: "Guncannon (command) with Arsenal, Shield; Guncannon with Arsenal; GM with Shield",
      hand: 2,
    },
    { points: 6, name: "All Hands", units: "Gundam with Shield, Ace; Guncannon with Arsenal; GM with Shield", hand: 2 },
    {
      points: 6,
      name: "Bridge Guard",
      units: "Guncannon (command) with Ace, Arsenal; Guncannon with Arsenal; 2x GM with Shield",
      hand: 2,
    },
  ],
  marines: [
    { points: 2, name: "Lone Diver", units: "Zugock with Ace, Arsenal", hand: 0 },
    {
      points: 2,
      name: "Frogmen",
      units: "Zaku (Marine, command) with Arsenal, Ace; Zaku (Marine) with Arsenal",
      hand: 0,
    },
    { points: 3, name: "Reef Hunters", units: "Zugock with Ace, Assault; Zaku (Marine) with Arsenal", hand: 0 },
    { points: 3, name: "Undertow", units: "Hygog with Arsenal; Gouf (Marine) with Assault", hand: 1 },
    { points: 4, name: "Wolf Pack", units: "Zugock (command) with Assault, Ace; Hygog with Ace, Arsenal", hand: 1 },
    {
      points: 4,
      name: "Dragnet",
      units: "Hygog (Artillery) with Arsenal; Zaku (Marine, command) with Ace, Arsenal; Zaku (Marine) with Arsenal",
      hand: 1,
    },
    {
      points: 5,
      name: "Deep Patrol",
      units: "Zugock with Assault, Ace; Hygog with Arsenal; Zaku (Marine) with Arsenal",
      hand: 1,
    },
    { points: 5, name: "Riptide", units: "Gelgoog (Marine) with Ace, Arsenal; Zugock with Assault", hand: 2 },
    {
      points: 6,
      name: "Blockade",
      units: "Zugock (command) with Assault, Ace; Zugock with Assault; Hygog with Arsenal, Arsenal",
      hand: 2,
    },
    {
      points: 6,
      name: "Salvagers",
      units:
        "Hygog with Ace, Arsenal; Zugock with Assault; Zaku (Marine, command) with Arsenal; Zaku (Marine) with Arsenal",
      hand: 2,
    },
  ],
};
