import { present } from "../../../basics/lists.js";
import type { Area } from "../../../core/scene.js";
import type { Position, Unit } from "../state.js";
import { escapeByShuttle } from "./escape.js";
import { holdTheLine } from "./hold-the-line.js";
import type { Mission, Objective, PlaceObjective } from "./mission.js";
import { riverPatrol } from "./river-patrol.js";
import { skirmish } from "./skirmish.js";
import { stolen } from "./stolen.js";
import { stranded } from "./stranded.js";
import { stronghold } from "./stronghold.js";

/** The first is the default. */
export const MISSIONS: readonly Mission[] = [
  skirmish,
  riverPatrol,
  stolen,
  escapeByShuttle,
  stranded,
  holdTheLine,
  stronghold,
];

export function missionOf({ scenario }: Pick<Position, "scenario">): Mission {
  return present(
    MISSIONS.find(({ data }) => data.id === scenario.mission.id),
    "a mission with this id",
    scenario.mission.id,
  );
}

export function objectivesOf(position: Position, unit: Unit): Objective[] {
  return missionOf(position).objectives?.(position, unit) ?? [];
}

export function placesFor(position: Position, unit: Unit): PlaceObjective[] {
  return objectivesOf(position, unit).filter((objective) => "squares" in objective);
}

export function exitFor(position: Position, unit: Unit): PlaceObjective | undefined {
  return placesFor(position, unit).find(({ aim }) => aim === "leave");
}

export function areasOf(position: Position): Area[] {
  return missionOf(position).areas?.(position) ?? [];
}
