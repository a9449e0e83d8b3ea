import type { BoardMap } from "../../board/map.js";
import type { Choice } from "../../forms/form.js";
import type { Ruleset } from "../ruleset.js";

export interface BuiltInMap extends Choice {
  readonly ruleset: Ruleset;
  /** The first mission that is played on the map. */
  readonly mission?: string;
}

/** Returns the maps of all the ruleset's missions, each once. */
export function builtInMaps(ruleset: Ruleset): BuiltInMap[] {
  const { missions, maps } = ruleset.setUp;
  const all = [undefined, ...missions.map(({ value }) => value)].flatMap((mission) =>
    maps(mission).map((choice) => ({ ...choice, ruleset, mission })),
  );
  return all.filter((map) => all.find(({ value }) => value === map.value) === map);
}

export function boardOf({ ruleset: { setUp, rules, story }, mission, value }: BuiltInMap): BoardMap {
  return story.scene(rules.view(setUp.create({ mission, map: value }), undefined)).map;
}
