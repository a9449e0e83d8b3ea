import type { PageAction } from "../table/action-schema.js";
import type { PageActionResult, TableView } from "../table/view-model.js";
import { Chat, type ChatExtras } from "./chat.js";
import { Composer } from "./composer.js";
import { buttonElement, byId, element } from "./dom.js";
import { openModal } from "./modal.js";
import { Navigation } from "./navigation.js";
import { fetchView, sendAct, UNREACHABLE, type Viewpoint } from "./server.js";

/** The person and channel are kept in the URL, so that a reload keeps them and two tabs can be two people. */
export function viewpointInAddress(): Viewpoint {
  const query = new URLSearchParams(location.search);
  return { personId: query.get("person") ?? "", channelId: query.get("channel") ?? "" };
}

/** Connects the page's parts to the server. */
export class App {
  readonly #navigation = new Navigation((seat) => this.#go(seat));
  readonly #chat = new Chat((act) => this.#perform(act));
  readonly #composer: Composer;
  #seat = viewpointInAddress();
  /** A URL that names no person is the one that `sortie practice` printed, so this is a new visit. */
  #notices: ChatExtras = { isWelcomeLast: this.#seat.personId === "" };
  #lastRefresh = Promise.resolve();
  #refreshQueued = false;
  #tasks = 0;

  constructor(view: TableView) {
    this.#composer = new Composer(view, {
      perform: (act) => this.#perform(act),
      ask: (act) => sendAct(this.#seat, act),
      complain: showProblem,
    });
    byId("messages", HTMLElement).onclick = (event) => this.#followLink(event);
    byId("start-here", HTMLElement).onclick = () => this.#go(this.#seat, true);
    this.#show(view);
    document.body.ariaBusy = "false";
  }

  /** Refreshes run one at a time, and all that are asked for meanwhile share the next one. */
  refresh(): Promise<void> {
    if (this.#refreshQueued) return this.#lastRefresh;
    this.#refreshQueued = true;
    this.#lastRefresh = this.#lastRefresh.then(async () => {
      this.#refreshQueued = false;
      const seat = this.#seat;
      const view = await fetchView(seat);
      if (!view) showConnectionStatus(UNREACHABLE);
      else if (seat === this.#seat) this.#show(view);
    });
    return this.#lastRefresh;
  }

  #show(view: TableView): void {
    this.#seat = { personId: view.person.id, channelId: view.channel.id };
    const address = `?${new URLSearchParams({ person: view.person.id, channel: view.channel.id })}`;
    if (address !== location.search) history.replaceState(null, "", address);
    this.#navigation.show(view);
    this.#chat.show(view, this.#notices);
    this.#composer.show(view);
    showConnectionStatus(view.botOnline ? "" : "The bot is offline.");
  }

  #followLink(event: MouseEvent): void {
    const link = event.target instanceof Element ? event.target.closest<HTMLElement>("[data-channel]") : null;
    if (!link?.dataset.channel) return;
    event.preventDefault();
    this.#go({ ...this.#seat, channelId: link.dataset.channel });
  }

  #go(seat: Viewpoint, isWelcomeLast = false): void {
    this.#seat = seat;
    this.#notices = { isWelcomeLast };
    if (isWelcomeLast) this.#chat.revealEnd();
    showProblem(undefined);
    this.#whileBusy(() => this.refresh());
  }

  #perform(act: PageAction): Promise<PageActionResult> {
    return this.#whileBusy(async () => {
      const seat = this.#seat;
      const { call } = this.#chat;
      showProblem(undefined);
      const result = await sendAct(seat, act);
      if (!result.error) this.#followAct(seat, act, result);
      await this.refresh();
      if (seat.personId !== this.#seat.personId) return result;

      const { error, messageId, modal } = result;
      // A modal shows its own problems.
      if (act.kind !== "submit") showProblem(error);
      if (act.kind === "say" || act.kind === "start") this.#chat.revealEnd();
      else if (messageId) this.#chat.reveal(messageId, call);
      if (modal) openModal(modal, (fields) => this.#perform({ kind: "submit", modalId: modal.id, fields }));
      return result;
    });
  }

  /**
   * After ordinary chat, shows a hint and leaves the welcome where it is. Any other action puts both out of the way.
   */
  #followAct(from: Viewpoint, act: PageAction, { channelId }: PageActionResult): void {
    if (from.personId !== this.#seat.personId || from.channelId !== this.#seat.channelId) return;
    if (act.kind === "say") this.#notices = { ...this.#notices, hint: this.#composer.hintFor(act.text) };
    else this.#notices = { isWelcomeLast: false };
    if (channelId) this.#seat = { ...from, channelId };
  }

  async #whileBusy<Result>(task: () => Promise<Result>): Promise<Result> {
    this.#tasks += 1;
    document.body.ariaBusy = "true";
    try {
      return await task();
    } finally {
      this.#tasks -= 1;
      document.body.ariaBusy = String(this.#tasks > 0);
    }
  }
}

export function showConnectionStatus(status: string): void {
  byId("status", HTMLElement).textContent = status;
}

function showProblem(problem: string | undefined): void {
  const close = buttonElement("link", () => showProblem(undefined), "Close");
  byId("problem", HTMLElement).replaceChildren(...(problem ? [element("span", {}, problem), close] : []));
}
