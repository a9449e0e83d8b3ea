import { type Reason, reasonIf } from "../../../basics/refusal.js";
import { targetField, whyNotHostile } from "../../../skirmish/actions/fields.js";
import { namedSchema } from "../../../skirmish/battle.js";
import { defineEvent } from "../../../skirmish/events.js";
import { note, text } from "../../../text/lines.js";
import { fullName } from "../../../text/piece-names.js";
import { pilotName } from "../forces/design.js";
import type { SeatView, Unit } from "../state.js";
import { defineTargetedAction } from "./acting.js";

/** MST-RND-6, MST-RND-7, for either of the pair. */
function whyNotChallenge({ isRoundFresh, challenge }: SeatView, { tag, pilot }: Unit): Reason | undefined {
  if (!isRoundFresh || challenge) return "A round has one Challenge, made before any unit acts.";
  return reasonIf(pilot === 0, () => `${tag} has a basic pilot, and a Challenge needs two who are Skilled or Ace.`);
}

const challenged = defineEvent("challenged", {
  fields: { unit: namedSchema, target: namedSchema },
  tell: ({ unit, target }) => [
    text(`${fullName(unit)} challenges ${fullName(target)}.`),
    note("This round they must attack each other when able."),
  ],
});

/** MST-RND-6. */
export const makeChallenge = defineTargetedAction("challenge", {
  id: "challenge",
  label: "Challenge",
  verb: "use",
  summary: "Free as a round opens: two pilots must attack each other",
  urgent: true,
  prompt: "Who makes the Challenge?",
  none: "A Challenge opens a round, and needs a Skilled or Ace pilot on each side.",
  whyNot: whyNotChallenge,
  leadsTo: (view, actor) =>
    targetField(view.units, actor, {
      prompt: `${actor.tag} challenges whom?`,
      none: "There is nobody to challenge.",
      whyNot: (target) => whyNotHostile(actor.seat, target) ?? whyNotChallenge(view, target),
      describe: (target) => ({ label: fullName(target), note: `${pilotName(target.pilot)} pilot` }),
    }),
  perform(table, unit, target) {
    table.state.challenge = [unit.tag, target.tag];
    table.announce(challenged({ unit, target }));
  },
  events: [challenged],
});
