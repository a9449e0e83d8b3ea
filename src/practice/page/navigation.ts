import type { ChannelView, IdAndName, Ping, TableView } from "../table/view-model.js";
import { buttonElement, byId, element } from "./dom.js";
import type { Viewpoint } from "./server.js";

/** The person switcher and the channel list. Which pings have been read is kept in the browser. */
export class Navigation {
  readonly #drawer = byId("drawer", HTMLElement);
  readonly #toggle = byId("drawer-toggle", HTMLButtonElement);
  #shown = "";

  constructor(private readonly go: (seat: Viewpoint) => void) {
    this.#toggle.onclick = () => this.#setOpen(this.#toggle.ariaExpanded !== "true");
    this.#drawer.onclick = () => this.#setOpen(false);
  }

  show(view: TableView): void {
    const { person, channel, people, channels } = view;
    const onScreen = view.pings.find((ping) => ping.personId === person.id && ping.channelId === channel.id);
    if (onScreen) localStorage.setItem(readKey(onScreen), onScreen.messageId);
    const unread = view.pings.filter((ping) => localStorage.getItem(readKey(ping)) !== ping.messageId);
    const ownUnread = unread.filter((ping) => ping.personId === person.id);

    // Nothing is redrawn unless it has changed, as that would lose the focus, or a press that has begun.
    const state = JSON.stringify([person, channel, channels, unread]);
    if (state === this.#shown) return;
    this.#shown = state;

    const personTab = (each: IdAndName) => {
      const pinged = unread.some((ping) => ping.personId === each.id);
      return this.#tab(each, each.id === person.id, pinged, { personId: each.id, channelId: channel.id });
    };
    const channelTab = (each: ChannelView) => {
      const pinged = ownUnread.some((ping) => ping.channelId === each.id);
      const tab = this.#tab(each, each.id === channel.id, pinged, { personId: person.id, channelId: each.id });
      tab.classList.add(kindOf(each));
      tab.classList.toggle("archived", each.archived);
      return tab;
    };
    const parentsThenThreads = channels
      .filter(({ parentId }) => !parentId)
      .flatMap((parent) => [parent, ...channels.filter(({ parentId }) => parentId === parent.id)]);

    byId("people", HTMLElement).replaceChildren(...people.map(personTab));
    byId("channels", HTMLElement).replaceChildren(...parentsThenThreads.map(channelTab));
    const title = byId("title", HTMLElement);
    title.textContent = channel.name;
    title.classList.toggle("direct", channel.direct);
    this.#toggle.replaceChildren("☰", ownUnread.length > 0 ? badge() : "");
  }

  #tab({ name }: IdAndName, current: boolean, pinged: boolean, seat: Viewpoint): HTMLElement {
    const tab = buttonElement("tab", () => this.go(seat), element("span", {}, name), pinged && badge());
    tab.ariaCurrent = String(current);
    return tab;
  }

  #setOpen(open: boolean): void {
    this.#toggle.ariaExpanded = String(open);
    this.#drawer.classList.toggle("open", open);
  }
}

function kindOf({ parentId, direct }: ChannelView): string {
  if (direct) return "direct";
  return parentId ? "thread" : "channel";
}

function readKey({ personId, channelId }: Ping): string {
  return `read ${personId} ${channelId}`;
}

function badge(): HTMLElement {
  return element("span", { className: "badge", role: "img", ariaLabel: "unread ping" }, "@");
}
