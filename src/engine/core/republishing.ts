import type { GameEvent } from "./match.js";
import { narrate } from "./narration.js";
import type { Ruleset } from "./ruleset.js";

interface Comparison {
  /** The events of the second run that the first had already published. */
  readonly repeated: readonly GameEvent[];
  readonly needsCorrection: boolean;
}

/** Events match if they are told in the same words. An upgrade may add or drop an event that has no words. */
function compare(ruleset: Ruleset, published: readonly GameEvent[], rerun: readonly GameEvent[]): Comparison {
  const isSilent = (gameEvent: GameEvent): boolean => narrate(ruleset, gameEvent).length === 0;
  const gistOf = (gameEvent: GameEvent): string =>
    JSON.stringify(isSilent(gameEvent) ? gameEvent.fact : narrate(ruleset, gameEvent));
  const repeated: GameEvent[] = [];
  let rest = rerun;
  for (const earlier of published) {
    const gist = gistOf(earlier);
    const index = rest.findIndex((each) => !isSilent(each) || gistOf(each) === gist);
    const next = rest[index];
    if (next && gistOf(next) === gist) {
      repeated.push(next);
      rest = rest.slice(index + 1);
    } else if (!isSilent(earlier)) return { repeated, needsCorrection: true };
  }
  // If nothing follows what was published, an added event without words would make an empty post.
  return { repeated: rest.length === 0 ? rerun : repeated, needsCorrection: false };
}

/**
 * Returns what is new in the second run of a paused action. That run repeats what the first one published, unless the
 * rules were upgraded in between. Then it is told again from the first difference, as a correction. Each audience is
 * compared alone, or a correction could betray a secret.
 */
export function unpublished(
  ruleset: Ruleset,
  published: readonly GameEvent[],
  rerun: readonly GameEvent[],
): readonly GameEvent[] {
  if (published.length === 0) return rerun;
  const audiences = new Map(published.map(({ audience }) => [String(audience), audience]));
  const corrections: GameEvent[] = [];
  const old = new Set<GameEvent>();
  for (const [name, audience] of audiences) {
    const isTheirs = (gameEvent: GameEvent): boolean => String(gameEvent.audience) === name;
    const { repeated, needsCorrection } = compare(ruleset, published.filter(isTheirs), rerun.filter(isTheirs));
    if (needsCorrection) corrections.push({ audience, fact: { type: "corrected" } });
    for (const gameEvent of repeated) old.add(gameEvent);
  }
  return [...corrections, ...rerun.filter((gameEvent) => !old.has(gameEvent))];
}
