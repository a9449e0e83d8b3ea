import { remove } from "../engine/basics/lists.js";
import { Refusal } from "../engine/basics/refusal.js";
import { FairQueue } from "../workers/fair-queue.js";

const MAX_PHOTOS_WAITING = { forOnePerson: 3, inAll: 30 };

/** Lets one photo at a time be fetched and decoded, which bounds the memory that they take. People take turns. */
export class PhotoQueue {
  readonly #queue = new FairQueue(() => performance.now());
  /** The owner of each photo that is waiting or in hand. */
  readonly #ownerIds: string[] = [];

  async run<Result>(ownerId: string, task: () => Promise<Result>): Promise<Result> {
    if (this.#ownerIds.filter((each) => each === ownerId).length >= MAX_PHOTOS_WAITING.forOnePerson)
      throw new Refusal("I am still working on your other photos. Send this one again when they are done.");
    if (this.#ownerIds.length >= MAX_PHOTOS_WAITING.inAll)
      throw new Refusal("I have too many photos to work on just now. Send it again in a minute.");
    this.#ownerIds.push(ownerId);
    return this.#queue.run(ownerId, task).finally(() => remove(this.#ownerIds, ownerId));
  }
}
