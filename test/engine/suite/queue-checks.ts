import { strictEqual } from "node:assert";
import seedrandom from "seedrandom";
import { expect } from "vitest";
import { perspectiveOf, sceneOf } from "../../../src/engine/core/perspective.js";
import { previewNext, previewQueue, queuedActionAfter } from "../../../src/engine/core/queue/preview.js";
import { activationsIn } from "../../../src/engine/core/queue/queued-actions.js";
import { isOpen } from "../../../src/engine/forms/form.js";
import { fillAtRandom, pickAtRandom } from "../../../src/engine/forms/random-play.js";
import { at, type PlayedInput } from "./games.js";

const ACTIONS_QUEUED = 12;

/** While the other seat acts, whatever is offered can be queued, and every activation is one own unit's. */
export function checkQueuing({ name, match, seat }: PlayedInput): void {
  const random = seedrandom(name);
  const waiting = perspectiveOf(match, 1 - seat);
  const { pieces, outcome } = match.ruleset.rules;
  const ownTags = ({ view }) => pieces(view).flatMap((piece) => (piece.seat === waiting.seat ? piece.tag : []));
  const queue = [];
  at(name, () => {
    let preview = previewQueue(waiting, queue);
    while (
      queue.length < ACTIONS_QUEUED &&
      !outcome(preview.perspective.view) &&
      ownTags(preview.perspective).length > 0
    ) {
      sceneOf(preview.perspective);
      const form = pickAtRandom(preview.perspective.forms.filter(isOpen), random);
      queue.push(queuedActionAfter(preview, form, fillAtRandom(form, random).values));
      preview = previewNext(preview, queue.at(-1));
      strictEqual(preview.failure, undefined);
    }
    expect(previewQueue(waiting, queue).failure).toBeUndefined();
    for (const [first] of activationsIn(queue)) expect(ownTags(waiting)).toContain(first.opens);
  });
}
