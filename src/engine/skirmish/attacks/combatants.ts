import type { ModifierRole } from "./modifiers.js";

/**
 * What a quick roll's result calls one combatant, at the start of a sentence. `names` are roster names, so a bare figure
 * has none. A name that both have would not say which is meant.
 */
export function combatantName(role: ModifierRole, names: Readonly<Record<ModifierRole, string | undefined>>): string {
  const name = names[role];
  if (name === undefined) return `The ${role}`;
  return names.attacker === names.target ? `The ${role === "attacker" ? "attacking" : "defending"} ${name}` : name;
}
