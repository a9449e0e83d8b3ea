import type { Choice } from "../../engine/forms/form.js";
import { markApplied } from "../../games/storage/applied-interactions.js";
import { checkOrganiser, type League, resolveLeague } from "../../league/league.js";
import type { Call } from "../interaction/call.js";
import { command, type OptionSpecs, type OptionValues, type Runnable, suggested } from "../interaction/command.js";
import type { Reply } from "../messages/post.js";
import { suggestLeagues } from "./options.js";

interface LeagueRunnable<Specs extends OptionSpecs> extends Pick<Runnable<Specs>, "name" | "description" | "options"> {
  run(call: Call, league: League, options: OptionValues<Specs>): Promise<Reply>;
  suggest?(
    call: Call,
    league: League,
    options: Partial<OptionValues<Specs>>,
    focused: keyof Specs & string,
  ): Promise<readonly Choice[]>;
}

/** A subcommand about one league, which its last option names where that is not obvious. */
export function leagueCommand<const Specs extends OptionSpecs>(definition: LeagueRunnable<Specs>): Runnable {
  const { run, suggest, options, ...described } = definition;
  return command<OptionSpecs>({
    ...described,
    options: { ...options, league: suggested("Which league") },
    async run(call, { league, ...values }) {
      // The router reads the options by `definition.options`, so they have the types that it expects.
      return run(call, await resolveLeague(call, call, league?.toString()), values as OptionValues<Specs>);
    },
    async suggest(call, { league, ...values }, focused) {
      const name = league?.toString();
      if (focused === "league") return suggestLeagues(call, name);
      if (!suggest) return [];
      return suggest(call, await resolveLeague(call, call, name), values as Partial<OptionValues<Specs>>, focused);
    },
  });
}

/** For a command that stores something without a desk, which would otherwise see that it is applied once. */
export function atMostOnce(runnable: Runnable): Runnable {
  return {
    ...runnable,
    async run(call, options) {
      await markApplied(call.games, call.games.db);
      return runnable.run(call, options);
    },
  };
}

/** Refuses anybody but an organiser, before anything is looked up or suggested. */
export function forOrganisers(runnable: Runnable): Runnable {
  return {
    ...runnable,
    async run(call, options) {
      checkOrganiser(call);
      return runnable.run(call, options);
    },
    async suggest(call, options, focused) {
      checkOrganiser(call);
      return (await runnable.suggest?.(call, options, focused)) ?? [];
    },
  };
}
