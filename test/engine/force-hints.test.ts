import { expect, it } from "vitest";
import { RULESETS_AND_EXAMPLE } from "../support/rulesets.js";

it.each(RULESETS_AND_EXAMPLE)(
  "says how to write a force of $name in one line that Discord shows whole",
  ({ forces }) => {
    expect(forces.notation).toMatch(/^[^\n]{1,100}$/);
  },
);
