import type { Choice } from "../../engine/forms/form.js";
import { markApplied } from "../../games/storage/tables/applied-interactions.js";
import { checkOrganiser, type League, resolveLeague } from "../../league/league.js";
import {
  autocompleteOption,
  command,
  type LeafCommand,
  type OptionSpecs,
  type OptionValues,
} from "../interaction/command.js";
import type { InteractionContext } from "../interaction/context.js";
import type { Reply } from "../messages/post.js";
import { autocompleteLeagues } from "./options.js";

interface LeagueCommandDefinition<Specs extends OptionSpecs>
  extends Pick<LeafCommand<Specs>, "name" | "description" | "options"> {
  run(context: InteractionContext, league: League, options: OptionValues<Specs>): Promise<Reply>;
  autocomplete?(
    context: InteractionContext,
    league: League,
    options: Partial<OptionValues<Specs>>,
    focused: keyof Specs & string,
  ): Promise<readonly Choice[]>;
}

/** Defines a subcommand about one league. It adds a last option that names the league, for when that is ambiguous. */
export function leagueCommand<const Specs extends OptionSpecs>(
  definition: LeagueCommandDefinition<Specs>,
): LeafCommand {
  const { run, autocomplete, options, ...described } = definition;
  return command<OptionSpecs>({
    ...described,
    options: { ...options, league: autocompleteOption("Which league") },
    async run(context, { league, ...values }) {
      // The router reads the options by `definition.options`, so they have the types that it expects.
      return run(context, await resolveLeague(context, context, league?.toString()), values as OptionValues<Specs>);
    },
    async autocomplete(context, { league, ...values }, focused) {
      const name = league?.toString();
      if (focused === "league") return autocompleteLeagues(context, name);
      if (!autocomplete) return [];
      return autocomplete(
        context,
        await resolveLeague(context, context, name),
        values as Partial<OptionValues<Specs>>,
        focused,
      );
    },
  });
}

/** Refuses a second delivery of the interaction. A command needs this if it writes outside a `LeagueTransaction`. */
export function atMostOnce(leaf: LeafCommand): LeafCommand {
  return {
    ...leaf,
    async run(context, options) {
      await markApplied(context.app, context.app.db);
      return leaf.run(context, options);
    },
  };
}

/** Refuses anybody but an organiser, before anything is looked up or autocompleted. */
export function forOrganisers(leaf: LeafCommand): LeafCommand {
  return {
    ...leaf,
    async run(context, options) {
      checkOrganiser(context);
      return leaf.run(context, options);
    },
    async autocomplete(context, options, focused) {
      checkOrganiser(context);
      return (await leaf.autocomplete?.(context, options, focused)) ?? [];
    },
  };
}
