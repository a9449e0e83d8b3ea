import type { AttackKind, Ruleset } from "../../engine/ruleset.js";

/** A whole command. It names its system, so that it means that game wherever it is sent. */
export function quickExample({ id, attacks }: Ruleset, kind: AttackKind): string {
  return `/${kind} ${attacks.example(kind)} system:${id}`;
}
