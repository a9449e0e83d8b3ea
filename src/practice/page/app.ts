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
  readonly #navigation = new Navigation((viewpoint) => this.#go(viewpoint));
  readonly #chat = new Chat((act) => this.#perform(act));
  readonly #composer: Composer;
  #viewpoint = viewpointInAddress();
  /** A URL that names no person is the one that `sortie practice` printed, so this is a new visit. */
  #extras: ChatExtras = { isWelcomeLast: this.#viewpoint.personId === "" };
  #lastRefresh = Promise.resolve();
  #refreshQueued = false;
  #tasks = 0;

  constructor(view: TableView) {
    this.#composer = new Composer(view, {
      perform: (act) => this.#perform(act),
      ask: (act) => sendAct(this.#viewpoint, act),
      complain: showProblem,
    });
    byId("messages", HTMLElement).onclick = (event) => this.#followLink(event);
    byId("start-here", HTMLElement).onclick = () => this.#go(this.#viewpoint, true);
    this.#show(view);
    document.body.ariaBusy = "false";
  }

  /** Refreshes run one at a time, and all that are asked for meanwhile share the next one. */
  refresh(): Promise<void> {
    if (this.#refreshQueued) return this.#lastRefresh;
    this.#refreshQueued = true;
    this.#lastRefresh = this.#lastRefresh.then(async () => {
      this.#refreshQueued = false;
      const viewpoint = this.#viewpoint;
      const view = await fetchView(viewpoint);
      if (!view) showConnectionStatus(UNREACHABLE);
      else if (viewpoint === this.#viewpoint) this.#show(view);
    });
    return this.#lastRefresh;
  }

  #show(view: TableView): void {
    this.#viewpoint = { personId: view.person.id, channelId: view.channel.id };
    const address = `?${new URLSearchParams({ person: view.person.id, channel: view.channel.id })}`;
    if (address !== location.search) history.replaceState(null, "", address);
    this.#navigation.show(view);
    this.#chat.show(view, this.#extras);
    this.#composer.show(view);
    showConnectionStatus(view.botOnline ? "" : "The bot is offline.");
  }

  #followLink(event: MouseEvent): void {
    const link = event.target instanceof Element ? event.target.closest<HTMLElement>("[data-channel]") : null;
    if (!link?.dataset.channel) return;
    event.preventDefault();
    this.#go({ ...this.#viewpoint, channelId: link.dataset.channel });
  }

  #go(viewpoint: Viewpoint, isWelcomeLast = false): void {
    this.#viewpoint = viewpoint;
    this.#extras = { isWelcomeLast };
    if (isWelcomeLast) this.#chat.revealEnd();
    showProblem(undefined);
    this.#whileBusy(() => this.refresh());
  }

  #perform(act: PageAction): Promise<PageActionResult> {
    return this.#whileBusy(async () => {
      const viewpoint = this.#viewpoint;
      const { latestPing } = this.#chat;
      showProblem(undefined);
      const result = await sendAct(viewpoint, act);
      if (!result.error) this.#followAct(viewpoint, act, result);
      await this.refresh();
      if (viewpoint.personId !== this.#viewpoint.personId) return result;

      const { error, messageId, modal } = result;
      // A modal shows its own problems.
      if (act.kind !== "submit") showProblem(error);
      if (act.kind === "say" || act.kind === "start") this.#chat.revealEnd();
      else if (messageId) this.#chat.reveal(messageId, latestPing);
      if (modal) openModal(modal, (fields) => this.#perform({ kind: "submit", modalId: modal.id, fields }));
      return result;
    });
  }

  /**
   * After ordinary chat, shows a hint and leaves the welcome where it is. Any other action puts both out of the way.
   */
  #followAct(from: Viewpoint, act: PageAction, { channelId }: PageActionResult): void {
    if (from.personId !== this.#viewpoint.personId || from.channelId !== this.#viewpoint.channelId) return;
    if (act.kind === "say") this.#extras = { ...this.#extras, hint: this.#composer.hintFor(act.text) };
    else this.#extras = { isWelcomeLast: false };
    if (channelId) this.#viewpoint = { ...from, channelId };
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
