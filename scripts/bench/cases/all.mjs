// Every scenario of the `product` part. A scenario is a list of cases that are run in order in one scene. It has:
//   name           What --case and the report call it.
//   isForEachGame  Otherwise it is run once at each size, in `system` if it names one.
//   when           Whether it applies to a game and a size.
//   by             Who sends its cases, unless one says otherwise.
//   open           Sets the scene up.
//   refresh        Brings the scene up to date after anything has changed.
import { RULESETS } from "../../../dist/engine/rulesets/registry.js";
import { FIGHTING, MOVING, SUPPORT } from "./actions.mjs";
import { AGREEMENTS, REFEREE } from "./agreements.mjs";
import { HANGAR } from "./hangar.mjs";
import { LEAGUE } from "./league.mjs";
import { PHOTOS } from "./photos.mjs";
import { PILED_UP } from "./piled-up.mjs";
import { ORDERS, QUEUE } from "./planning.mjs";
import { PERSONAL, REFERENCE } from "./reference.mjs";
import { MAPS, SAVED_FORCES } from "./saved.mjs";
import { LOBBY, SET_UP } from "./set-up.mjs";
import { AGAINST_THE_COMPUTER, CO_OPERATIVE, WHOLE_GAME } from "./whole-games.mjs";

export const SIZES = ["usual", "largest"];
export const SYSTEMS = RULESETS.map(({ id }) => id);

export const SCENARIOS = [
  REFERENCE,
  PERSONAL,
  SAVED_FORCES,
  HANGAR,
  MAPS,
  PHOTOS,
  SET_UP,
  LOBBY,
  MOVING,
  FIGHTING,
  SUPPORT,
  ORDERS,
  QUEUE,
  AGREEMENTS,
  REFEREE,
  WHOLE_GAME,
  AGAINST_THE_COMPUTER,
  CO_OPERATIVE,
  LEAGUE,
  // This comes last, as it leaves the server no room for another league.
  PILED_UP,
];

/** Returns each game and size in which a scenario is run. */
export function variantsOf({ isForEachGame, system, when = () => true }) {
  const systems = isForEachGame ? SYSTEMS : [system];
  return SIZES.flatMap((size) => systems.map((each) => ({ system: each, size }))).filter(when);
}
