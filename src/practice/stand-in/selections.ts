import type { Message, Person } from "./model.js";

/** What each person's client still shows as picked. An edit makes a new message object, and so clears its menus. */
export class Selections {
  readonly #picked = new WeakMap<Message, Map<string, readonly string[]>>();

  keep(person: Person, message: Message, customId: string, values: readonly string[]): void {
    this.#picked.set(message, (this.#picked.get(message) ?? new Map()).set(`${person.id} ${customId}`, values));
  }

  of(person: Person, message: Message, customId: string): readonly string[] | undefined {
    return this.#picked.get(message)?.get(`${person.id} ${customId}`);
  }
}
