import type { Select } from "../stand-in/component-schema.js";
import { buttonElement, element, openDialog } from "./dom.js";

export function caption({ emoji, label }: { emoji?: { name: string }; label?: string }): string {
  return [emoji?.name, label].filter(Boolean).join(" ");
}

export function defaultValues(menu: Select): string[] {
  return menu.options.filter((option) => option.default).map((option) => option.value);
}

/** Draws a closed select menu, which opens as a sheet because a native one cannot show descriptions. */
export function drawMenu(menu: Select, onPick: (values: string[]) => void): HTMLButtonElement {
  const placeholder = menu.placeholder ?? "Make a selection";
  let picked = defaultValues(menu);
  const summary = element("span");
  const control = buttonElement("menu", () => openSheet(menu, placeholder, picked, pick), summary);
  Object.assign(control, { disabled: menu.disabled ?? false, ariaHasPopup: "listbox", title: placeholder });

  function show(): void {
    const captions = menu.options.filter(({ value }) => picked.includes(value)).map(caption);
    summary.textContent = captions.join(", ") || placeholder;
    summary.className = captions.length > 0 ? "" : "muted";
  }

  function pick(values: string[]): void {
    picked = values;
    show();
    onPick(values);
  }

  show();
  return control;
}

function openSheet(menu: Select, title: string, initial: string[], onPick: (values: string[]) => void): void {
  const picksAtOnce = menu.min_values === 1 && menu.max_values === 1;
  const picked = new Set(initial);
  const done = buttonElement("control primary", () => finish([...picked]), "Select");

  function finish(values: string[]): void {
    sheet.close();
    onPick(values);
  }

  function toggle(value: string): void {
    if (!picked.delete(value)) picked.add(value);
    show();
  }

  function show(): void {
    for (const row of rows) row.ariaSelected = String(picked.has(row.value));
    done.disabled = picked.size < menu.min_values || picked.size > menu.max_values;
  }

  const rows = menu.options.map((option) => {
    const { value, description } = option;
    const choose = () => (picksAtOnce ? finish([value]) : toggle(value));
    const row = buttonElement(
      "choice",
      choose,
      element("span", {}, caption(option)),
      element("small", {}, description),
    );
    return Object.assign(row, { role: "option", value });
  });
  const list = element("div", { role: "listbox", ariaMultiSelectable: String(!picksAtOnce) }, ...rows);
  list.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    rows[rows.findIndex((row) => row.matches(":focus")) + step]?.focus();
  };
  const limits = element("small", {}, `Pick ${menu.min_values} to ${menu.max_values}`);
  const footer = !picksAtOnce && element("footer", {}, limits, done);
  const sheet = openDialog("sheet", title, element("div", {}, element("h2", {}, title), list, footer));
  show();
}
