import type { CommandOption } from "../stand-in/command-schema.js";
import { OptionType } from "../stand-in/protocol.js";
import type { PageAction, TypedValues } from "../table/action-schema.js";
import type { PageActionResult, TableView } from "../table/view-model.js";
import {
  type CommandLine,
  fixedChoices,
  formatLine,
  parseLine,
  typedValue,
  unusedOptions,
  withLast,
} from "./command-line.js";
import { CompletionList } from "./completion-list.js";
import { type Completion, completeCommands, completeOptions, completeValues, continued } from "./completions.js";
import { buttonElement, byId, element } from "./dom.js";
import { chooseFile, type Upload } from "./upload.js";
import { drawChatHint } from "./welcome.js";

export interface ComposerLinks {
  /** Sends an action whose result shows on the page, and reports any failure itself. */
  perform(act: PageAction): Promise<PageActionResult>;
  /** Sends an action, such as autocomplete, without showing a failure. */
  ask(act: PageAction): Promise<PageActionResult>;
  complain(problem: string): void;
}

/**
 * The input box at the bottom of the page. Its text is the whole command, and chips and completions only rewrite that
 * text.
 */
export class Composer {
  readonly #input = byId("line", HTMLInputElement);
  readonly #guide = byId("guide", HTMLElement);
  readonly #list = new CompletionList(this.#input, (completion) => this.#pick(completion));
  readonly #uploads = new Map<string, Upload>();
  /** Rises with every change to the text, so that a late completion for older text is dropped. */
  #edition = 0;

  constructor(
    private view: TableView,
    private readonly links: ComposerLinks,
  ) {
    this.#input.oninput = () => this.#update();
    this.#input.onkeydown = (event) => {
      if (!event.isComposing && this.#handleKey(event)) event.preventDefault();
    };
    byId("slash", HTMLElement).onclick = () => this.#write(this.#input.value === "/" ? "" : "/");
    const form = byId("composer", HTMLFormElement);
    form.onsubmit = (event) => {
      event.preventDefault();
      this.#send();
    };
    // A tap on a chip or a completion must not close a phone's keyboard.
    form.onmousedown = (event) => {
      if (event.target !== this.#input) event.preventDefault();
    };
  }

  show(view: TableView): void {
    const moved = view.person.id !== this.view.person.id || view.channel.id !== this.view.channel.id;
    this.view = view;
    this.#input.placeholder = `Message as ${view.person.name}`;
    // Completions are private to the person who asked for them, and so is what they typed.
    if (moved) this.#clear();
  }

  /** Returns the hint to show after ordinary chat, which the bot cannot read. */
  hintFor(chat: string): HTMLElement {
    const line = parseLine(`/${chat}`, this.view.commands);
    const isWhole = line && !line.stray && unusedOptions(line).every(({ required }) => !required);
    // Chat such as "end of story" only happens to start with a command's name.
    const command = isWhole && line.entries.length === 0 ? formatLine(line) : undefined;
    return drawChatHint(
      command,
      (text) => this.#run(text),
      () => this.#write("/"),
    );
  }

  #run(line: string): void {
    this.#input.value = line;
    this.#send();
  }

  #handleKey({ key, shiftKey }: KeyboardEvent): boolean {
    const { highlighted, first } = this.#list;
    const likeliest = highlighted ?? first;
    if (key === "ArrowDown" || key === "ArrowUp") this.#list.move(key === "ArrowDown" ? 1 : -1);
    else if (key === "Escape") this.#closeList();
    else if (key === "Tab" && !shiftKey && likeliest) this.#pick(likeliest);
    else if (key === "Enter" && likeliest && (highlighted || !this.#parse())) this.#pick(likeliest);
    else return false;
    return true;
  }

  #parse(): CommandLine | undefined {
    return parseLine(this.#input.value, this.view.commands);
  }

  #pick({ line }: Completion): void {
    this.#write(line, { offerCompletions: line.endsWith(":") });
    const parsed = this.#parse();
    const next = parsed?.entries.at(-1)?.option;
    if (parsed && next?.type === OptionType.Attachment) this.#edit(parsed, next);
  }

  #write(text: string, { offerCompletions = true } = {}): void {
    this.#input.value = text;
    this.#input.focus();
    this.#input.scrollLeft = this.#input.scrollWidth;
    this.#update({ offerCompletions });
  }

  #clear(): void {
    this.#input.value = "";
    this.#update();
  }

  #closeList(): void {
    this.#edition += 1;
    this.#list.show([]);
  }

  #update({ offerCompletions = true } = {}): void {
    const text = this.#input.value;
    const line = this.#parse();
    this.#edition += 1;
    this.#guide.replaceChildren(...(line ? this.#drawGuide(line, offerCompletions) : []));
    // A whole name may still be the start of a longer one.
    const pastName = line && text.length > `/${line.command.name}`.length;
    if (!offerCompletions || !text.startsWith("/")) this.#list.show([]);
    else if (pastName) this.#completeWithin(text, line);
    else this.#list.show(completeCommands(text, this.view.commands));
  }

  async #completeWithin(text: string, line: CommandLine): Promise<void> {
    const options = completeOptions(text, line);
    const typing = line.entries.at(-1);
    if (!typing || !("autocomplete" in typing.option && typing.option.autocomplete)) {
      const matching = (typing ? fixedChoices(typing.option, this.view) : [])
        .filter(({ name }) => name.toLowerCase().includes(typing?.text.trim().toLowerCase() ?? ""))
        .map(({ name }) => ({ name, value: name }));
      this.#list.show([...completeValues(line, matching), ...options]);
      return;
    }

    const edition = this.#edition;
    const focused = typing.option.name;
    const values = { ...this.#values(line, { withFiles: false }), [focused]: typing.text };
    this.#list.wait();
    const { choices = [], error } = await this.links.ask({
      kind: "autocomplete",
      name: line.command.name,
      values,
      focused,
    });
    if (edition === this.#edition) this.#list.show([...completeValues(line, choices), ...options], error);
  }

  #drawGuide(line: CommandLine, typing: boolean): HTMLElement[] {
    const active = typing ? line.entries.at(-1)?.option : undefined;
    const chips = line.command.options.map((option) => {
      const chip = buttonElement("chip", () => this.#edit(line, option), option.name);
      const filled = line.entries.some((entry) => entry.option === option && entry.text);
      chip.classList.toggle("filled", filled);
      chip.classList.toggle("required", option.required === true && !filled);
      chip.ariaCurrent = String(option === active);
      return chip;
    });
    const { name, description } = active ?? { ...line.command, name: `/${line.command.name}` };
    const hint = element("p", {}, element("b", {}, name), ` ${description}`);
    return [hint, element("div", { className: "chips" }, ...chips)];
  }

  #edit(line: CommandLine, option: CommandOption): void {
    if (option.type !== OptionType.Attachment) {
      this.#write(formatLine(withLast(line, option)));
      return;
    }
    chooseFile((upload) => {
      this.#uploads.set(option.name, upload);
      this.#write(continued(withLast(line, option, upload.name)), { offerCompletions: false });
    });
  }

  #values({ entries }: CommandLine, { withFiles }: { withFiles: boolean }): TypedValues {
    const values: TypedValues = {};
    for (const entry of entries.filter(({ text }) => text.trim())) {
      const { name, type } = entry.option;
      if (type !== OptionType.Attachment) values[name] = typedValue(entry, this.view);
      else if (withFiles) values[name] = this.#uploads.get(name) ?? entry.text;
    }
    return values;
  }

  /** Parses the text into an action, or returns what is wrong if it cannot be sent. */
  #act(text: string): PageAction | string {
    if (!text.startsWith("/")) return { kind: "say", text };
    const line = this.#parse();
    if (!line) return `There is no command ${text}. Type / to see them all.`;
    if (line.stray) return `/${line.command.name} has no option for "${line.stray}".`;
    return { kind: "command", name: line.command.name, values: this.#values(line, { withFiles: true }) };
  }

  async #send(): Promise<void> {
    const text = this.#input.value.trim();
    if (!text) return;
    const act = this.#act(text);
    if (typeof act === "string") {
      this.links.complain(act);
      return;
    }
    const sender = this.view.person.id;
    this.#clear();
    const { error } = await this.links.perform(act);
    if (this.#input.value || this.view.person.id !== sender) return;
    if (error) this.#write(text, { offerCompletions: false });
    else this.#uploads.clear();
  }
}
