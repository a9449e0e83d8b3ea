import type { Responder } from "./responder.js";

/**
 * Clears a menu's selection after it is used, by sending its message again as it was when pressed. After a double tap,
 * that would undo the other tap's redraw. So a message with overlapping presses is cleared only once all are answered,
 * and only if none has redrawn it.
 */
export class MenuClearing {
  readonly #overlapping = new Map<string, { readonly responders: Responder[]; unanswered: number }>();

  async after<Result>(messageId: string, responder: Responder, answering: () => Promise<Result>): Promise<Result> {
    const presses = this.#overlapping.get(messageId) ?? { responders: [], unanswered: 0 };
    this.#overlapping.set(messageId, presses);
    presses.responders.push(responder);
    presses.unanswered++;
    try {
      return await answering();
    } finally {
      if (--presses.unanswered === 0) {
        this.#overlapping.delete(messageId);
        if (!presses.responders.some(({ isPastEditing }) => isPastEditing))
          await presses.responders.findLast(({ hasMenuToClear }) => hasMenuToClear)?.clearMenu();
      }
    }
  }
}
