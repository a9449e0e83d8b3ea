// A case is one interaction to time. These functions make one, so that it always sends the target that it is named for.
//
// Each takes these details. Those marked * can be functions of the scene, and can be async.
//   by        The scene's property that holds the sender. Without it, the scenario's `by`.
//   options*  A command's options. `text`* fills a modal, and `label` picks among controls of one kind.
//   note      Tells it from other cases of the same target.
//   when      Whether it applies to the scene's game and size.
//   before    What has to happen first. It is not timed.
//   says      A pattern that the answer must match. In any case, the bot must not count it as refused or failed.
//   mayBeRefused  It is bad input, whose refusal is the work to time.
//   readsOnly It stores nothing, so it is repeated, and compared with a bare reply.
//   until     It is sent again, `atMost` times, until this holds of the scene and of the scene as it was at first.
import { autocompleteTarget, commandTarget, controlTarget } from "../targets.mjs";

const valueIn = (scene, detail) => (typeof detail === "function" ? detail(scene) : detail);

function caseOf(target, details, prepare) {
  return { ...details, target, name: details.note ? `${target}, ${details.note}` : target, prepare };
}

/** Details for a case that stores nothing. */
export const READS = { readsOnly: true };

export function command(name, details = {}) {
  return caseOf(commandTarget(name), details, async (scene, person) =>
    scene.prepareCommand(person, name, await valueIn(scene, details.options)),
  );
}

/** Autocomplete must offer a choice, unless the details say `mayBeEmpty`. */
export function autocomplete(name, option, details = {}) {
  return caseOf(
    autocompleteTarget(name, option),
    { isAutocomplete: true, readsOnly: true, ...details },
    async (scene, person) =>
      scene.prepareAutocomplete(person, name, option, (await valueIn(scene, details.options)) ?? {}),
  );
}

/** A case that presses a button or picks a menu entry. */
export function control(kind, details = {}) {
  return caseOf(controlTarget(kind), details, (scene, person) => scene.preparePress(person, kind, details.label));
}

export function modal(kind, details) {
  return caseOf(controlTarget(kind), details, async (scene, person) =>
    scene.prepareSubmit(person, kind, await valueIn(scene, details.text)),
  );
}

/** Makes a `before` step in which somebody sends a command. */
export function running(by, name, options) {
  return async (scene) => scene.run(scene[by], name, await valueIn(scene, options));
}

/** Makes a `before` step in which somebody uses a control. */
export function pressing(by, kind, label) {
  return (scene) => scene.press(scene[by], kind, label);
}

export function inTurn(...steps) {
  return async (scene) => {
    for (const step of steps) await step(scene);
  };
}

/** A `when` condition: the scene is of the largest size. */
export const isLargest = ({ size }) => size === "largest";

/** A `when` condition: the scene is of the usual size. */
export const isUsual = (scene) => !isLargest(scene);

/** Makes a `when` condition: the scene plays one of these systems. */
export function inGames(...systems) {
  return ({ system }) => systems.includes(system);
}
