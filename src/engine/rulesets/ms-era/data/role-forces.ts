import type { ReadyMade } from "./ready-made.js";

export const ROLE_LISTS = ["thieves", "gunners", "guards", "castaways", "marines"] as const;

/** All ours: ready-made forces for the roles that the general ones would not suit. */
export const ROLE_FORCES: Readonly<Record<(typeof ROLE_LISTS)[number], readonly ReadyMade[]>> = {
  // Two more cards each (ME-STOLEN-1).
  thieves: [
    { points: 2, name: "Joyride", units: "GM (command) with Arsenal, Assault; GM with Shield", hand: 2 },
    { points: 2, name: "Test Flight", units: "Rick Dias with Shield, Arsenal, Assault", hand: 1 },
    { points: 3, name: "Night Raid", units: "Rick Dias with Shield, Assault; Zaku with Shield, Arsenal", hand: 1 },
    { points: 3, name: "Inside Job", units: "Gyan with Shield, Arsenal; GM with Arsenal, Flight Unit", hand: 1 },
    { points: 4, name: "Hangar Break", units: "Gundam with Shield, Assault; Zaku with Shield, Arsenal", hand: 2 },
    {
      points: 4,
      name: "Getaway Crew",
      units: "Rick Dias with Shield, Ace; Zaku (command) with Arsenal, Flight Unit; Zaku with Arsenal",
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
      units: "Gundam with Arsenal, Assault; Dom with Arsenal; Zaku with Shield, Arsenal",
      hand: 3,
    },
    {
      points: 6,
      name: "Covering Party",
      units: "Gelgoog with Arsenal, Assault; Guncannon with Arsenal; GM with Shield, Flight Unit",
      hand: 3,
    },
  ],
  // Every unit can attack the shuttle (ME-ESCAPE-3).
  gunners: [
    { points: 2, name: "Field Gun", units: "Guncannon with Ace, Arsenal", hand: 0 },
    {
      points: 2,
      name: "Gun Section",
      units: "GM (Artillery, command) with Ace, Arsenal; GM (Artillery) with Ace",
      hand: 0,
    },
    { points: 3, name: "Gun and Guard", units: "Guncannon with Ace, Arsenal; GM with Arsenal", hand: 0 },
    { points: 3, name: "Marksman", units: "Gelgoog (Artillery) with Ace, Arsenal, Shield", hand: 0 },
    {
      points: 4,
      name: "Twin Cannons",
      units: "Guncannon (command) with Ace, Arsenal, Shield; Guncannon with Ace, Shield",
      hand: 0,
    },
    {
      points: 4,
      name: "Pad Raiders",
      units: "Rick Dias (Armored -M, command) with Ace, Arsenal, Shield; Rick Dias (Armored -M) with Ace, Arsenal",
      hand: 0,
    },
    {
      points: 5,
      name: "Battery",
      units: "Guncannon (command) with Ace, Arsenal, Shield; Guncannon with Ace, Shield; GM with Arsenal",
      hand: 0,
    },
    {
      points: 5,
      name: "Interceptors",
      units:
        "Gelgoog (Artillery) with Ace, Arsenal, Shield; GM (Artillery, command) with Ace, Arsenal; GM (Artillery) with Shield",
      hand: 0,
    },
    {
      points: 6,
      name: "Siege Train",
      units: "Guncannon (command) with Ace, Arsenal; Guncannon with Arsenal, Shield; Guncannon with Arsenal",
      hand: 2,
    },
    {
      points: 6,
      name: "Launch Breakers",
      units: "Gundam with Ace, Arsenal, Shield; Guncannon with Shield, Ace; Guntank with Arsenal",
      hand: 0,
    },
  ],
  // Weaker than the general forces, because the shuttle nearly always gets away (ME-ESCAPE-4).
  guards: [
    { points: 2, name: "Gate Watch", units: "Geze with Shield; Eyezack with Shield", hand: 0 },
    { points: 2, name: "Lone Sentry", units: "Guncannon with Shield, Assault", hand: 0 },
    { points: 3, name: "Perimeter Patrol", units: "Guncannon with Shield; Geze with Shield, Arsenal", hand: 0 },
    { points: 3, name: "Fuel Detail", units: "Gallop with Shield, Arsenal; Eyezack with Shield", hand: 0 },
    {
      points: 4,
      name: "Ground Crew",
      units: "Guncannon with Shield; Geze with Shield, Arsenal; Eyezack with Shield",
      hand: 0,
    },
    { points: 4, name: "Pad Guard", units: "Guncannon with Shield, Assault; Gallop with Shield, Arsenal", hand: 0 },
    {
      points: 5,
      name: "Launch Detail",
      units: "Guncannon with Shield, Assault; Gallop with Shield; Geze with Shield, Arsenal",
      hand: 0,
    },
    {
      points: 5,
      name: "Port Security",
      units: "Gundam with Shield, Assault; Geze with Shield, Arsenal; Eyezack with Shield",
      hand: 0,
    },
    {
      points: 6,
      name: "Honour Guard",
      units: "Gundam with Shield, Assault; Guncannon with Shield; Geze with Shield, Arsenal",
      hand: 1,
    },
    {
      points: 6,
      name: "Garrison",
      units: "Gelgoog with Shield, Assault; Gallop with Shield, Arsenal; Eyezack with Shield",
      hand: 1,
    },
  ],
  castaways: [
    { points: 2, name: "Deck Watch", units: "GM (command) with Shield; GM with Shield", hand: 1 },
    { points: 2, name: "Last Gunner", units: "Guncannon with Shield, Arsenal", hand: 0 },
    { points: 3, name: "Lifeboat Party", units: "Guncannon with Shield; GM with Shield", hand: 1 },
    { points: 3, name: "Lone Survivor", units: "Gundam with Assault, Arsenal", hand: 1 },
    {
      points: 4,
      name: "Castaways",
      units: "Guncannon with Arsenal; GM (command) with Ace, Shield; GM with Shield",
      hand: 1,
    },
    { points: 4, name: "Rearguard", units: "Gundam with Assault; GM with Shield, Assault", hand: 1 },
    {
      points: 5,
      name: "Ship's Company",
      units: "Gundam with Assault; GM (command) with Shield, Arsenal; GM with Shield",
      hand: 2,
    },
    {
      points: 5,
      name: "Gun Deck",
      units: "Guncannon (command) with Arsenal, Assault; Guncannon with Arsenal; GM with Shield",
      hand: 2,
    },
    { points: 6, name: "All Hands", units: "Gundam with Shield; Guncannon with Arsenal; GM with Shield", hand: 3 },
    {
      points: 6,
      name: "Bridge Guard",
      units: "Guncannon (command) with Assault, Arsenal; Guncannon with Arsenal; 2x GM with Shield",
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
    { points: 3, name: "Reef Hunters", units: "Zugock with Ace, Assault; Zaku (Marine, Artillery) with Ace", hand: 0 },
    { points: 3, name: "Undertow", units: "Hygog with Ace, Arsenal; Gouf (Marine) with Assault", hand: 0 },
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
      units: "Zugock with Assault, Ace; Hygog (Artillery) with Ace, Arsenal; Zaku (Marine) with Arsenal",
      hand: 0,
    },
    { points: 5, name: "Riptide", units: "Gelgoog (Marine) with Ace, Arsenal; Zugock with Ace, Assault", hand: 1 },
    {
      points: 6,
      name: "Blockade",
      units: "Zugock (command) with Assault, Ace; Zugock with Assault; Hygog (Artillery) with Ace, Arsenal, Arsenal",
      hand: 1,
    },
    {
      points: 6,
      name: "Salvagers",
      units:
        "Hygog (Artillery) with Ace, Arsenal; Zugock with Ace, Assault; Zaku (Marine, command) with Arsenal; Zaku (Marine) with Arsenal",
      hand: 1,
    },
  ],
};
