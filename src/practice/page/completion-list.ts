import type { Completion } from "./completions.js";
import { buttonElement, byId, element } from "./dom.js";

/** The list above the command box. The focus stays in the box while the arrow keys move the highlight. */
export class CompletionList {
  readonly #list = byId("suggestions", HTMLElement);
  #suggestions: readonly Completion[] = [];
  #highlight = -1;

  constructor(
    private readonly input: HTMLElement,
    private readonly onPick: (completion: Completion) => void,
  ) {}

  get first(): Completion | undefined {
    return this.#suggestions[0];
  }

  get highlighted(): Completion | undefined {
    return this.#suggestions[this.#highlight];
  }

  /** While new suggestions load, the old ones stay on show, so that the list does not flicker, but cannot be picked. */
  wait(): void {
    this.#suggestions = [];
    this.#list.inert = true;
    this.#list.ariaBusy = "true";
  }

  show(completions: readonly Completion[], problem?: string): void {
    const rows = completions.map((completion, index) => {
      const { label, detail } = completion;
      const row = buttonElement(
        "choice",
        () => this.onPick(completion),
        element("span", {}, label),
        element("small", {}, detail),
      );
      return Object.assign(row, { id: `suggestion-${index}`, role: "option", tabIndex: -1 });
    });
    this.#suggestions = completions;
    this.#list.replaceChildren(...rows);
    if (problem) this.#list.append(element("p", { className: "problem" }, `Loading options failed. ${problem}`));
    Object.assign(this.#list, { inert: false, ariaBusy: "false", scrollTop: 0 });
    this.input.ariaExpanded = String(rows.length > 0);
    this.#moveTo(-1);
  }

  move(step: 1 | -1): void {
    const count = this.#suggestions.length;
    if (count === 0) return;
    const from = this.#highlight < 0 && step < 0 ? 0 : this.#highlight;
    this.#moveTo((from + step + count) % count);
  }

  #moveTo(index: number): void {
    this.#highlight = index;
    for (const [position, row] of [...this.#list.children].entries()) row.ariaSelected = String(position === index);
    const row = this.#list.children[index];
    row?.scrollIntoView({ block: "nearest" });
    this.input.setAttribute("aria-activedescendant", row?.id ?? "");
  }
}
