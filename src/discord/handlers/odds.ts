import { orRefusal, Refusal } from "../../engine/basics/refusal.js";
import type { AttackKind, BoardAttack, Role } from "../../engine/core/attacks.js";
import type { Piece } from "../../engine/core/ruleset.js";
import { theOneNamed } from "../../engine/text/names.js";
import { UnclearName, unknownName } from "../../engine/text/unclear-name.js";
import type { PlayerView } from "../../games/player-view.js";
import type { InteractionContext } from "../interaction/context.js";
import { type CommandScope, pieceChoices } from "../interaction/scope.js";
import type { Reply } from "../messages/post.js";
import { oddsBlocks } from "../screens/odds.js";
import { attackControl, parseAttackControl, quickOdds } from "./quick-rolls.js";
import { type AttackOptions, attackScopeOf, type Combatants, combatantsIn } from "./typed/combatants.js";
import { type Interpretation, runOrDisambiguate } from "./typed/disambiguation.js";
import { inOtherGames } from "./typed/other-games.js";

function pieceOn({ ruleset, view }: PlayerView, text: string | undefined): Piece | undefined {
  if (text === undefined) return undefined;
  return theOneNamed(text, ruleset.rules.pieces(view), ({ tag }) => [tag], "on the board or the roster");
}

function whichPiece(playerView: PlayerView, role: Role): Refusal {
  const tags = pieceChoices(playerView, role === "attacker").map(({ value }) => value);
  return unknownName("", "Name both an attacker and a target.", `The ${role} could be`, tags);
}

/**
 * Returns a refusal that asks for the missing attacker or target. If no piece would do, it says why the first piece of
 * another side would not.
 */
function pieceLeftOut(
  playerView: PlayerView,
  role: Role,
  named: Piece,
  attackWith: (tag: string) => BoardAttack,
): Refusal {
  const { ruleset, view } = playerView;
  let reason: Refusal | undefined;
  for (const { tag } of ruleset.rules.pieces(view).filter(({ seat }) => seat !== named.seat)) {
    const odds = orRefusal(() => ruleset.attacks.boardOdds(view, attackWith(tag)));
    if (!(odds instanceof Refusal) || odds instanceof UnclearName) return whichPiece(playerView, role);
    reason ??= odds;
  }
  const fact = role === "attacker" ? `No unit can attack ${named.tag} now.` : `${named.tag} has no target now.`;
  return new Refusal(reason ? `${fact} ${reason.message}` : fact);
}

function boardAttack(
  kind: AttackKind,
  { playerView, attacker, target, details }: Combatants & { type: "board" },
): BoardAttack {
  if (details.modifiers.length > 0)
    throw new Refusal("On the board I work out the modifiers myself. Leave the with option out.");
  const how = { kind, weapon: details.weapon, part: details.part };
  const [from, at] = [pieceOn(playerView, attacker), pieceOn(playerView, target)];
  if (from && at) return { ...how, attacker: from.tag, target: at.tag };
  if (from) throw pieceLeftOut(playerView, "target", from, (tag) => ({ ...how, attacker: from.tag, target: tag }));
  if (at) throw pieceLeftOut(playerView, "attacker", at, (tag) => ({ ...how, attacker: tag, target: at.tag }));
  throw whichPiece(playerView, "attacker");
}

/** A dry run of /odds: throws the refusal that the command would, or returns the control that would run it. */
export function planOdds(scope: CommandScope, kind: AttackKind, options: AttackOptions): Interpretation[] {
  const { ruleset } = scope;
  const combatants = combatantsIn(scope, kind, options, "odds");
  if (combatants.type === "quick roll") {
    ruleset.attacks.check(combatants.attack);
    // The button is parsed as the command is, so a name keeps the "(roster)" mark that tells it from a board unit's.
    const { attacker = combatants.attack.attacker, target } = options;
    return [{ control: attackControl("odds", ruleset, { ...combatants.attack, attacker, target }) }];
  }
  const attack = boardAttack(kind, combatants);
  ruleset.attacks.boardOdds(combatants.playerView.view, attack);
  return [{ control: attackControl("odds", ruleset, { ...attack, modifiers: [] }) }];
}

async function oddsReply(
  context: InteractionContext,
  scope: CommandScope,
  kind: AttackKind,
  options: AttackOptions,
): Promise<Reply> {
  const { ruleset } = scope;
  const combatants = combatantsIn(scope, kind, options, "odds");
  if (combatants.type === "board") {
    const chances = ruleset.attacks.boardOdds(combatants.playerView.view, boardAttack(kind, combatants));
    return { as: "private", blocks: oddsBlocks(chances) };
  }
  const chances = await quickOdds({ system: ruleset.id, attack: combatants.attack }, context.person.discordId);
  // A player's odds are private, as they would give away what the player is planning.
  return { as: combatants.isPlayer ? "private" : "public", blocks: oddsBlocks(chances) };
}

export async function showOdds(context: InteractionContext, kind: AttackKind, options: AttackOptions): Promise<Reply> {
  const scope = await attackScopeOf(context, options);
  const dryRun = (meant: AttackOptions): Interpretation[] => planOdds(scope, kind, meant);
  return runOrDisambiguate(
    context,
    options,
    () => oddsReply(context, scope, kind, options),
    () => dryRun,
    () =>
      inOtherGames(scope, options.system, [options.attacker, options.target], (other) =>
        planOdds(other, kind, options),
      ),
  );
}

export function pressOnOdds(context: InteractionContext, values: readonly unknown[]): Promise<Reply> {
  const [ruleset, { kind, modifiers, ...options }] = parseAttackControl(values);
  return showOdds(context, kind, { ...options, with: modifiers.join(", "), system: ruleset.id });
}
