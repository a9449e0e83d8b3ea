import { SKIRMISH } from "../data/missions.js";
import { clearOfEnds, clearOfRim, halved } from "./blip-areas.js";
import type { Mission } from "./mission.js";
import { homeZone } from "./zones.js";

/** ME-SKIRM-1. */
export const skirmish: Mission = {
  data: SKIRMISH,
  blipAreas: ({ map, teams }, blips, margin) =>
    halved(map, (teams === 2 ? clearOfEnds : clearOfRim)(map, margin), blips),
  zone: (position, { seat }) => homeZone(position, seat),
};
