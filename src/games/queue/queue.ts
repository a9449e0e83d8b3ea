import { z } from "zod";
import { queuedStepSchema } from "../../engine/core/queue/steps.js";

const queueSchema = z.object({
  steps: z.array(queuedStepSchema),
  /** Counts its owner's changes, so that each of its buttons works once without the seat's step moving. */
  edits: z.int(),
  /** Why its steps were dropped. It is kept until the owner next acts or queues. */
  stopped: z.string().optional(),
});

/** A seat's next activations. Only that seat may know of them. */
export type Queue = z.infer<typeof queueSchema>;

export function loadQueue(saved: string | null): Queue {
  return saved === null ? { steps: [], edits: 0 } : queueSchema.parse(JSON.parse(saved));
}
