/** The limits on what a league holds. docs/organising.md and docs/league-files.md state them. */

export const MOST_LEAGUES_IN_SERVER = 100;
/** Imported names count too. */
export const MOST_MEMBERS = 500;

/** An import can fill a league up to this many matches. */
export const MOST_MATCHES = 50_000;
/**
 * New matches are allowed up to this, so that a full league has some warning. A season's rounds are paired even beyond
 * it.
 */
export const MOST_MATCHES_BY_PLAY = 55_000;
export const MOST_SEASONS = 500;
/**
 * These count challenges, and unsettled matches outside rounds. A challenge counts only against the member who issued
 * it.
 */
export const MOST_OPEN_MATCHES = { ofMember: 50, inLeague: 1000 };
export const MOST_PENDING_CHANGES = { ofAnyKind: 50, imports: 3 };
/** A further preview deletes the oldest. */
export const MOST_IMPORT_PREVIEWS_IN_SERVER = 10;
export const MOST_LINKS = 1000;
/** The most aliases for one member. A further name is imported, but is not remembered for the next file. */
export const MOST_ALIASES = 50;
