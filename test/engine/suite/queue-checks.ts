import { strictEqual } from "node:assert";
import seedrandom from "seedrandom";
import { expect } from "vitest";
import { perspectiveOf, sceneOf } from "../../../src/engine/core/perspective.js";
import { rehearse, rehearseNext, stepAfter } from "../../../src/engine/core/queue/rehearsal.js";
import { activationsIn } from "../../../src/engine/core/queue/steps.js";
import { isOpen } from "../../../src/engine/forms/form.js";
import { fillAtRandom, pickAtRandom } from "../../../src/engine/forms/random-play.js";
import { at, type Step } from "./games.js";

const STEPS_QUEUED = 12;

/** While the other seat acts, whatever is offered can be queued, and every activation is one own unit's. */
export function checkQueuing({ name, match, seat }: Step): void {
  const random = seedrandom(name);
  const waiting = perspectiveOf(match, 1 - seat);
  const { pieces, outcome } = match.ruleset.rules;
  const ownTags = ({ view }) => pieces(view).flatMap((piece) => (piece.seat === waiting.seat ? piece.tag : []));
  const steps = [];
  at(name, () => {
    let rehearsal = rehearse(waiting, steps);
    while (steps.length < STEPS_QUEUED && !outcome(rehearsal.seen.view) && ownTags(rehearsal.seen).length > 0) {
      sceneOf(rehearsal.seen);
      const form = pickAtRandom(rehearsal.seen.forms.filter(isOpen), random);
      steps.push(stepAfter(rehearsal, form, fillAtRandom(form, random).values));
      rehearsal = rehearseNext(rehearsal, steps.at(-1));
      strictEqual(rehearsal.snag, undefined);
    }
    expect(rehearse(waiting, steps).snag).toBeUndefined();
    for (const [first] of activationsIn(steps)) expect(ownTags(waiting)).toContain(first.opens);
  });
}
