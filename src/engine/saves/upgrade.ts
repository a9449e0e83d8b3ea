/** Stored JSON that has not been validated yet. */
export type Stored = Readonly<Record<string, unknown>>;

/**
 * Turns what one format stored for one game system into what the next format stores. A part that is left out is the same
 * in both. An upgrade imports no ruleset, so that a later change to the rules cannot change what an old game means.
 */
export interface Upgrade {
  scenario?(scenario: Stored): Stored;
  /** `scenario` is the game's own, already in the present format. */
  state?(state: Stored, scenario: object): Stored;
  /** The action that a paused game will run again. */
  action?(action: unknown): unknown;
  event?(event: unknown): unknown;
}
