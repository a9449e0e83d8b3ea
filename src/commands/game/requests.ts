import { acceptRequest, chooseRemedy, declineRequest, makeRequest } from "../../discord/handlers/requests.js";
import { command } from "../../discord/interaction/command.js";
import { seatOfSide, sideOption } from "../../discord/messages/sides.js";
import { TIME_OUT_CHOICES } from "../../games/clock/time-outs.js";
import { PROPOSAL_KINDS } from "../../games/proposals/proposal.js";

export const gameDrawCommand = command({
  name: "draw",
  description: "Offer a draw, or accept one",
  options: {},
  run: (context) => makeRequest(context, context, "draw"),
});

export const gamePauseCommand = command({
  name: "pause",
  description: "Ask to stop the clocks for up to two weeks, or accept that",
  options: {},
  run: (context) => makeRequest(context, context, "pause"),
});

export const gameResumeCommand = command({
  name: "resume",
  description: "Ask to start the clocks again, or accept that",
  options: {},
  run: (context) => makeRequest(context, context, "resume"),
});

const whichRequest = {
  request: { type: "text", description: "Which one, if several are open", choices: PROPOSAL_KINDS },
  side: sideOption("Whose seat, if several substitutions or undos are open"),
} as const;

export const gameAcceptCommand = command({
  name: "accept",
  description: "Accept a request: an undo, a draw, a pause, a substitution or a referee's decision",
  options: whichRequest,
  run: (context, { request, side }) => acceptRequest(context, context, { kind: request, seat: seatOfSide(side) }),
});

export const gameDeclineCommand = command({
  name: "decline",
  description: "Turn a request down, or withdraw your own",
  options: whichRequest,
  run: (context, { request, side }) => declineRequest(context, context, { kind: request, seat: seatOfSide(side) }),
});

export const gameOverdueCommand = command({
  name: "overdue",
  description: "Choose what happens when another player is out of time",
  options: {
    choice: {
      type: "text",
      description: "Claim the win, skip their turn or give more time",
      choices: TIME_OUT_CHOICES,
      required: true,
    },
    side: sideOption("Whose time has run out, if several players' has"),
  },
  run: (context, { choice, side }) => chooseRemedy(context, context, choice, seatOfSide(side)),
});
