import { range } from "../../basics/lists.js";
import type { Seat } from "../../basics/seat.js";
import type { Badge, RulesetScene, Token } from "../../core/scene.js";
import type { BattleUnit } from "../battle.js";
import type { BattleView } from "../battle-view.js";

export type UnitLook = Omit<Token, keyof BattleUnit>;

interface Look<View extends BattleView>
  extends Pick<RulesetScene, "scale" | "effects">,
    Partial<Pick<RulesetScene, "markers" | "areas" | "enemy">> {
  side(seat: Seat): RulesetScene["sides"][number];
  token(unit: View["units"][number]): UnitLook;
}

/** A battle's scene, given how the game shows its sides and units. */
export function battleScene<View extends BattleView>(
  view: View,
  { side, token, markers = [], ...look }: Look<View>,
): RulesetScene {
  return {
    mission: view.scenario.mission.name,
    map: view.scenario.map,
    sides: view.sides.map((_, seat) => side(seat)),
    tokens: view.units.map((unit) => ({
      tag: unit.tag,
      name: unit.name,
      seat: unit.seat,
      at: unit.at,
      ...token(unit),
    })),
    markers,
    trails: view.trails,
    ...look,
  };
}

/** One row for each badge that a unit might wear: whether it does or how many times, and then the badge. */
export type BadgeRow = readonly [
  copies: boolean | number | undefined,
  kind: Badge["kind"],
  glyph: string,
  label: string,
];

export function badgesFrom(rows: readonly BadgeRow[]): Badge[] {
  return rows.flatMap(([copies = 0, kind, glyph, label]) =>
    range(1, Number(copies)).map(() => ({ kind, glyph, label })),
  );
}
