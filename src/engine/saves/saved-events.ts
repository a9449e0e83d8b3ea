import { z } from "zod";
import { type GameEvent, gameEventSchema } from "../core/match.js";
import type { Ruleset } from "../core/ruleset.js";
import { FORMAT, formatSchema, upgradesFrom } from "./formats.js";

const savedEventsSchema = z.array(gameEventSchema.extend({ format: formatSchema }));

/** Upgrades a ruleset's own event from the format in which it was stored, and validates it. */
export function restoreEvent({ id, rules }: Ruleset, { audience, fact }: GameEvent, format: number): GameEvent {
  if (fact.type !== "rule") return { audience, fact };
  const upgraded = upgradesFrom(format, id).reduce((event, upgrade) => upgrade.event?.(event) ?? event, fact.event);
  return { audience, fact: { type: "rule", event: rules.eventSchema.parse(upgraded) } };
}

export function saveEvents(gameEvents: readonly GameEvent[]): string {
  return JSON.stringify(gameEvents.map(({ audience, fact }) => ({ format: FORMAT, audience, fact })));
}

export function loadEvents(ruleset: Ruleset, saved: string): GameEvent[] {
  return savedEventsSchema.parse(JSON.parse(saved)).map((each) => restoreEvent(ruleset, each, each.format));
}
