import { describe, expect, it } from "vitest";
import { arrowsOf, leaveLoss, leaveTrail, lossMarkers } from "../../src/engine/core/trails.js";
import { at, namesOf } from "./board/squares.js";

const SHOT = { kind: "shot", seat: 0, path: [at("A1"), at("C3")], hits: 2 } as const;

function afterKill() {
  const state = { trails: [], turn: { number: 1 } };
  leaveTrail(state, SHOT);
  leaveLoss(state, { seat: 1, at: at("C3") });
  return state;
}

const marked = ({ trails }, pieces = []) => namesOf(lossMarkers(trails, pieces).map((marker) => marker.at));

describe("a lost unit's square", () => {
  it("has a marker, and no arrow of its own", () => {
    expect([marked(afterKill()), arrowsOf(afterKill().trails)]).toEqual(["C3", [SHOT]]);
  });

  it("has none while something else is there", () => {
    expect(marked(afterKill(), [{ at: at("C3") }])).toBe("");
  });

  it("loses it with the next turn's first arrow", () => {
    const state = { ...afterKill(), turn: { number: 2 } };
    leaveTrail(state, { kind: "move", seat: 1, path: [at("H8"), at("G7")] });
    expect(marked(state)).toBe("");
  });

  it("leaves the last turn's arrows, if it was lost between turns", () => {
    const state = { ...afterKill(), turn: { number: 2 } };
    leaveLoss(state, { seat: 0, at: at("D4") });
    expect([marked(state), arrowsOf(state.trails)]).toEqual(["C3 D4", [SHOT]]);
  });
});
