import { ENEMY, type Seat } from "../../../basics/seat.js";
import type { Badge, Marker, RulesetScene } from "../../../core/scene.js";
import { sideOf } from "../../../skirmish/battle.js";
import { isToPlay } from "../../../skirmish/battle-view.js";
import { totalScore } from "../../../skirmish/score.js";
import { badgesFrom, battleScene, type UnitLook } from "../../../skirmish/story/scene.js";
import { unitsOf } from "../../../skirmish/units.js";
import { fullName } from "../../../text/piece-names.js";
import { count, formatHalves } from "../../../text/words.js";
import type { BlipKind } from "../data/blips.js";
import type { CarriedCard } from "../data/cards.js";
import { profileOf } from "../data/design.js";
import { areasOf } from "../missions/all.js";
import { GROUND_EFFECTS, STICK } from "../movement/terrain.js";
import type { SeenBlip, Unit, View } from "../state.js";
import { isCooperative, roleDataOf, teamOf, teamWith } from "../teams.js";
import { ACTIONS_PER_TURN, hitsLeft, passengersOf } from "../unit.js";
import { teamCredits } from "../winning.js";

const CARD_BADGES: Readonly<Record<CarriedCard, Badge>> = {
  Shield: { kind: "card", glyph: "S", label: "Shield" },
  "Armored Shield": { kind: "card", glyph: "S", label: "Shield" },
  Arsenal: { kind: "card", glyph: "A", label: "Arsenal" },
  Ace: { kind: "card", glyph: "★", label: "Ace" },
  Assault: { kind: "card", glyph: "M", label: "Assault" },
  "Flight Unit": { kind: "card", glyph: "F", label: "Flight Unit" },
  Funnels: { kind: "card", glyph: "N", label: "Funnels" },
};

const BLIP_GLYPHS: Readonly<Record<BlipKind, string>> = {
  "Weapons Cache": "✚",
  Intel: "i",
  Resources: "$",
  "Minoffski Screen": "≈",
  Tragedy: "T",
  Resistance: "!",
};

function tokenOf(view: View, unit: Unit): UnitLook {
  const passengers = passengersOf(view, unit);
  return {
    silhouette: unit.inArmourForm ? "aircraft" : unit.silhouette,
    profile: [
      profileOf(unit),
      ...(unit.inArmourForm ? ["in MA form"] : []),
      ...passengers.map((rider) => `carrying ${fullName(rider)}`),
    ].join(", "),
    health: { left: hitsLeft(unit), full: unit.defence },
    actions: isToPlay(view, unit.seat) ? { left: unit.actionsLeft, full: ACTIONS_PER_TURN } : undefined,
    badges: [
      ...unit.cards.map((card) => CARD_BADGES[card]),
      ...badgesFrom([
        [unit.revengeMarkers, "marker", "R", "Revenge"],
        [unit.tragedies, "marker", "T", "Tragedy"],
        [passengers.length, "marker", "+", "Passenger"],
      ]),
    ],
    prize: unit.prize,
  };
}

function markerOf({ number, at, kind, isFaceUp }: SeenBlip): Marker {
  if (kind === undefined) return { at, number, face: "hidden", label: "Blip" };
  const radius = isFaceUp && kind === "Minoffski Screen" ? STICK : undefined;
  return { at, number, face: isFaceUp ? "open" : "scanned", glyph: BLIP_GLYPHS[kind], label: kind, radius };
}

function standingOf(view: View, seat: Seat): RulesetScene["sides"][number] {
  const side = sideOf(view, seat);
  const team = teamWith(view, seat);
  const isTeamed = team.length > 1 && !isCooperative(view);
  const part = roleDataOf(view, seat)?.name ?? (isTeamed ? `Team ${teamOf(view, seat) + 1}` : undefined);
  return {
    score: isTeamed
      ? `${formatHalves(totalScore(view, seat))} (team ${formatHalves(teamCredits(view, team))})`
      : count(totalScore(view, seat), "credit"),
    notes: [...(part ? [part] : []), ...(side.handSize ? [count(side.handSize, "hand card")] : [])],
  };
}

export function sceneOf(view: View): RulesetScene {
  return battleScene(view, {
    scale: `1 stick = ${STICK} squares`,
    effects: GROUND_EFFECTS,
    side: (seat) => standingOf(view, seat),
    enemy: view.enemy && { score: count(unitsOf(view, ENEMY).length, "unit"), notes: ["run by the rules"] },
    areas: areasOf(view),
    token: (unit) => tokenOf(view, unit),
    markers: [
      ...view.blips.map(markerOf),
      ...view.droppedArsenals.map((at): Marker => ({ at, face: "open", glyph: "A", label: "Dropped Arsenal" })),
    ],
  });
}
