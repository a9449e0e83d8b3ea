import type { Label, Select } from "./component-schema.js";
import { ClientError } from "./errors.js";
import type { Modal } from "./model.js";
import { ComponentType, TextInputStyle } from "./protocol.js";

/** A modal's values by `custom_id`. A field that is left out keeps what the bot filled in. */
export type FieldValues = Readonly<Record<string, string | readonly string[]>>;

export function checkSelection(menu: Select, values: readonly string[]): void {
  const listed = menu.options.map((option) => option.value);
  const stray = values.find((value, index) => !listed.includes(value) || values.indexOf(value) !== index);
  if (stray !== undefined) throw new ClientError(`"${stray}" cannot be picked. The menu has: ${listed.join(", ")}.`);
  if (values.length < menu.min_values) throw new ClientError(`Pick at least ${menu.min_values}.`);
  if (values.length > menu.max_values) throw new ClientError(`Pick at most ${menu.max_values}.`);
}

export function wireFields(modal: Modal, values: FieldValues): object[] {
  const known = modal.components.flatMap((part) => (part.type === ComponentType.Label ? part.component.custom_id : []));
  const stray = Object.keys(values).find((id) => !known.includes(id));
  if (stray !== undefined) throw new ClientError(`The form has no field called ${stray}.`);

  return modal.components.map((part) => {
    if (part.type === ComponentType.TextDisplay) return { type: part.type };
    const { type, custom_id } = part.component;
    return { type: part.type, component: { type, custom_id, ...fieldValue(part, values[custom_id]) } };
  });
}

function fieldValue({ label, component: input }: Label, given: FieldValues[string] | undefined): object {
  const required = input.required ?? true;
  if (input.type === ComponentType.Select) {
    const values = [given ?? input.options.filter((option) => option.default).map((option) => option.value)].flat();
    if (required || values.length > 0) checkSelection(input, values);
    return { values };
  }

  const value = given ?? input.value ?? "";
  if (typeof value !== "string") throw new ClientError(`${label} takes text.`);
  if (value === "" && required) throw new ClientError(`${label} must be filled in.`);
  if (value !== "" && (value.length < input.min_length || value.length > input.max_length)) {
    throw new ClientError(`${label} takes ${input.min_length} to ${input.max_length} characters.`);
  }
  if (input.style === TextInputStyle.Short && value.includes("\n")) throw new ClientError(`${label} takes one line.`);
  return { value };
}
