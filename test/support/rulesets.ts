import type { Ruleset } from "../../src/engine/core/ruleset.js";
import { RULESETS } from "../../src/engine/rulesets/registry.js";
import { scrapyard } from "../example-game/scrapyard/index.js";

/** The bot's games and the example game, for tests that need no registry. */
export const RULESETS_AND_EXAMPLE: readonly Ruleset[] = [...RULESETS, scrapyard];
