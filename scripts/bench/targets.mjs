// Everything that a person can send, read from the product's own definitions. A target is the name of one such thing.
import { SLASH_COMMANDS } from "../../dist/commands/all.js";
import { leafCommandsOf } from "../../dist/discord/interaction/command.js";
import { controlSchema, parseControl } from "../../dist/discord/messages/controls.js";

/** Forces and maps share one control schema, but a force is saved without a preview, so no message has this button. */
const NEVER_OFFERED = ["forces add"];

export const commandTarget = (command) => `/${command}`;
export const autocompleteTarget = (command, option) => `/${command} ${option}:…`;
export const controlTarget = (kind) => `[${kind}]`;

function tuplesOf(schema) {
  return schema.def.type === "union" ? schema.options.flatMap(tuplesOf) : [schema];
}

const CONTROL_TUPLES = tuplesOf(controlSchema);

/** A control's kind is its literal parts, such as "league accept". Its other parts are its arguments. */
function kindsOf(tuple) {
  const literals = tuple.def.items.filter(({ def }) => def.type === "literal");
  return literals
    .reduce((kinds, { def }) => kinds.flatMap((kind) => def.values.map((value) => [...kind, value])), [[]])
    .map((parts) => parts.join(" "));
}

export function kindOfControl(id) {
  const control = parseControl(id);
  const tuple = CONTROL_TUPLES.find((each) => each.safeParse(control).success);
  return control.filter((_, index) => tuple.def.items[index]?.def.type === "literal").join(" ");
}

export function everyTarget() {
  const leafCommands = [...leafCommandsOf(SLASH_COMMANDS)];
  const autocompleted = leafCommands.flatMap(([name, { options }]) =>
    Object.keys(options)
      .filter((option) => options[option].hasAutocomplete)
      .map((option) => autocompleteTarget(name, option)),
  );
  const kinds = CONTROL_TUPLES.flatMap(kindsOf).filter((kind) => !NEVER_OFFERED.includes(kind));
  return [...leafCommands.map(([name]) => commandTarget(name)), ...autocompleted, ...kinds.map(controlTarget)];
}
