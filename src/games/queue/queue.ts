import { z } from "zod";
import { queuedActionSchema } from "../../engine/core/queue/queued-actions.js";

const queueSchema = z.object({
  steps: z.array(queuedActionSchema),
  /** Counts the player's edits, so that each of the queue's buttons works once without changing the seat's step. */
  edits: z.int(),
  /** Why the queue's actions were dropped. It is kept until the player next acts or queues. */
  stopped: z.string().optional(),
});

/** A seat's next activations. Only that seat may know of them. */
export type Queue = z.infer<typeof queueSchema>;

export function loadQueue(saved: string | null): Queue {
  return saved === null ? { steps: [], edits: 0 } : queueSchema.parse(JSON.parse(saved));
}
