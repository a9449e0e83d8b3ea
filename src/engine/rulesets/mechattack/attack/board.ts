import { inWords } from "../../../basics/refusal.js";
import type { BoardAttack } from "../../../core/attacks.js";
import { opponents } from "../../../skirmish/attacks/combatants.js";
import type { Matchup } from "../../../skirmish/attacks/definition.js";
import { note } from "../../../text/lines.js";
import { allNamed } from "../../../text/names.js";
import { nearName } from "../../../text/unclear-name.js";
import type { Unit, View } from "../state.js";
import type { AssaultConditions } from "./assault.js";
import { packsWorthFiring } from "./missiles.js";
import type { ShotConditions } from "./pools.js";
import { whyNotAim } from "./targets.js";
import { checkCanAssault } from "./typed.js";
import { firing, volleysOf } from "./weapons.js";

/** Works out the conditions between two units on the board. */

/** /attack also takes the name of a volley, but odds are for one weapon. "Guns" gives those of the heaviest. */
function weaponOfVolley(unit: Unit, text: string | undefined): string | undefined {
  const [volley] = allNamed(text ?? "", volleysOf(unit), ({ name, aliases }) => [name, ...aliases]);
  if (text === undefined || !volley) return text;
  if (volley.launchers > 0 && volley.hasSwarms)
    throw nearName(text, "GMS and Swarm are rolled apart, so each has odds of its own.", ["GMS", "Swarm"]);
  return volley.guns.length > 0 ? `Class ${Math.max(...volley.guns)}` : text;
}

export function measuredShot(view: View, attack: BoardAttack): Matchup<Unit, ShotConditions> {
  const { attacker, target } = opponents(view.units, attack);
  const { kind, dice } = firing(attacker, weaponOfVolley(attacker, attack.weapon));
  const defensivePacks = kind === "ballistic" ? 0 : packsWorthFiring(view, attacker.crew, { kind, dice }, target);
  // Range never changes the odds, so they are worth knowing before a move.
  const obstacle = whyNotAim(view, attacker, target);
  const assumptions = obstacle ? [note(`As if it had a clear shot. ${inWords(obstacle)}`)] : [];
  return { attacker, target, conditions: { kind, dice, defensivePacks }, assumptions };
}

export function measuredAssault(view: View, attack: BoardAttack): Matchup<Unit, AssaultConditions> {
  const sides = opponents(view.units, attack);
  checkCanAssault(sides.attacker);
  return { ...sides, conditions: { companions: [] } };
}
