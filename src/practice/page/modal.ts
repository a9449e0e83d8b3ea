import type { Label, TextInput } from "../stand-in/component-schema.js";
import { ComponentType, TextInputStyle } from "../stand-in/protocol.js";
import type { ModalView, PageActionResult } from "../table/view-model.js";
import { buttonElement, element, openDialog } from "./dom.js";
import { drawMenu } from "./menu.js";
import { drawRichText } from "./rich-text.js";

type Fields = Record<string, string | string[]>;

/** The modal stays open, with what was typed, until a submission succeeds. */
export function openModal(modal: ModalView, submit: (fields: Fields) => Promise<PageActionResult>): void {
  const fields: Fields = {};
  const parts = modal.parts.map((part) =>
    "prose" in part ? element("div", { className: "prose" }, ...drawRichText(part.prose)) : drawField(part, fields),
  );
  const problem = element("p", { className: "problem", role: "alert" });
  const send = element("button", { className: "control primary" }, "Submit");
  const cancel = buttonElement("control secondary", () => dialog.close(), "Cancel");
  const footer = element("footer", {}, cancel, send);
  const form = element("form", {}, element("h2", {}, modal.title), ...parts, problem, footer);
  const dialog = openDialog("modal", modal.title, form);

  form.onsubmit = async (event) => {
    event.preventDefault();
    send.disabled = true;
    const { error } = await submit(fields);
    send.disabled = false;
    if (error) problem.textContent = error;
    else dialog.close();
  };
}

function drawField({ label, description, component }: Label, fields: Fields): HTMLElement {
  function record(value: string | string[]): void {
    fields[component.custom_id] = value;
  }
  const input = component.type === ComponentType.Select ? drawMenu(component, record) : drawInput(component, record);
  return element("label", {}, element("b", {}, label), element("small", {}, description), input);
}

function drawInput(input: TextInput, onChange: (value: string) => void): HTMLElement {
  const node = element(input.style === TextInputStyle.Paragraph ? "textarea" : "input", {
    value: input.value ?? "",
    placeholder: input.placeholder ?? "",
    required: input.required ?? true,
    maxLength: input.max_length,
    minLength: input.min_length,
  });
  node.oninput = () => onChange(node.value);
  return node;
}
