import { z } from "zod";

const conditionSchema = z.record(z.string(), z.string());

/**
 * The facts about a unit that a queued activation relies on. Each key completes "ZAK2 has …", for when its value has
 * changed.
 */
export type UnitCondition = z.infer<typeof conditionSchema>;

export const queuedActionSchema = z.object({
  form: z.string(),
  label: z.string(),
  values: z.array(z.string()),
  /** The tag of the unit whose activation this action begins. */
  opens: z.string().optional(),
  /** The pieces that the action names, as they should be when its activation begins. */
  watched: z.record(z.string(), conditionSchema),
});

/** One queued action: a filled form. */
export type QueuedAction = z.infer<typeof queuedActionSchema>;

export function activationsIn(queue: readonly QueuedAction[]): QueuedAction[][] {
  const activations: QueuedAction[][] = [];
  for (const queued of queue) {
    const current = queued.opens === undefined ? activations.at(-1) : undefined;
    if (current) current.push(queued);
    else activations.push([queued]);
  }
  return activations;
}

/** "Move F7, N". The unit's tag is left out, as the caller shows it. */
export function describeQueued({ label, values }: QueuedAction, unit: string | undefined): string {
  return `${label} ${values.slice(values[0] === unit ? 1 : 0).join(", ")}`.trim();
}
