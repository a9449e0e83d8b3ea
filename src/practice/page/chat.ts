import type { TableView } from "../table/view-model.js";
import { byId } from "./dom.js";
import { drawMessage, type Perform } from "./message.js";
import { drawWelcome } from "./welcome.js";

/** What the page shows in a channel besides its messages. */
export interface ChatExtras {
  /** Whether the welcome goes after the messages, where it is in view, and not before them. */
  readonly isWelcomeLast: boolean;
  readonly hint?: HTMLElement;
}

/** The open channel's messages. An unchanged message keeps its element, and with it its picture and the focus. */
export class Chat {
  readonly #scroller = byId("scroller", HTMLElement);
  readonly #list = byId("messages", HTMLElement);
  #drawn = new Map<string, HTMLElement>();
  #viewpoint = "";
  /** The id of the latest message that pinged this person. */
  #latestPing: string | undefined;

  constructor(private readonly perform: Perform) {}

  show(view: TableView, { isWelcomeLast, hint }: ChatExtras): void {
    const viewpoint = `${view.person.id} ${view.channel.id}`;
    if (viewpoint !== this.#viewpoint) {
      this.#drawn.clear();
      // The scroller is reversed, so 0 is the newest message.
      this.#scroller.scrollTop = 0;
    }
    this.#viewpoint = viewpoint;

    const entries = view.messages.map((message) => {
      const key = JSON.stringify(message);
      return [key, this.#drawn.get(key) ?? drawMessage(message, view.person.id, this.perform)] as const;
    });
    if (hint) entries.push(["hint", hint]);
    const welcome =
      this.#drawn.get("welcome") ?? drawWelcome(view.welcome, (starter) => this.perform({ kind: "start", starter }));
    if (isWelcomeLast || !view.messages.some(({ fromBot }) => fromBot)) entries.push(["welcome", welcome]);
    else entries.unshift(["welcome", welcome]);
    this.#drawn = new Map(entries);

    const wanted = new Set<Element>(this.#drawn.values());
    for (const node of [...this.#list.children]) if (!wanted.has(node)) node.remove();
    for (const [index, node] of [...wanted].entries()) {
      const occupant = this.#list.children.item(index);
      if (occupant !== node) this.#list.insertBefore(node, occupant);
    }

    const latestPing = view.messages.findLast(({ pinged }) => pinged.includes(view.person.id))?.id;
    if (latestPing !== this.#latestPing) this.#scroller.scrollTop = 0;
    this.#latestPing = latestPing;
  }

  get latestPing(): string | undefined {
    return this.#latestPing;
  }

  revealEnd(): void {
    this.#scroller.scrollTop = 0;
  }

  /** Scrolls to the end of a message, where its controls are, unless a new ping has come meanwhile. */
  reveal(messageId: string, pingBefore?: string): void {
    if (this.#latestPing !== pingBefore) return;
    const message = document.getElementById(`message-${messageId}`);
    if (message === this.#list.lastElementChild) this.#scroller.scrollTop = 0;
    else message?.scrollIntoView({ block: "nearest" });
  }
}
