import { sideName } from "../../engine/basics/seat.js";
import { count, listOf } from "../../engine/text/words.js";
import type { PlayerView } from "../../games/player-view.js";
import type { Proposal, ProposalParty, ProposalTerms } from "../../games/proposals/proposal.js";
import { button, buttonRows, textPart } from "../messages/components.js";
import { escapeMarkdown, mention, subtext } from "../messages/markdown.js";
import { discordIds, occupant } from "../messages/sides.js";
import type { Announcement } from "./announcement.js";

/** Words a request as markdown that can follow "asks", such as "for a draw". */
export function askedFor({ terms, by }: Proposal): string {
  switch (terms.kind) {
    case "pause":
      return "to pause the clocks";
    case "resume":
      return "to start the clocks again";
    case "draw":
      return "for a draw";
    case "undo":
      return `to take back ${count(terms.rewind.actions, "action")}`;
    case "referee":
      return `to ${"rewind" in terms.decision ? "roll the game back" : "make a correction"} as referee`;
    case "substitute": {
      const { newcomer, seat } = terms;
      if ("person" in newcomer && newcomer.person.discordId === by.discordId) return `to take over ${sideName(seat)}`;
      const who = "person" in newcomer ? mention(newcomer.person.discordId) : `the ${newcomer.computer} computer`;
      return `for ${who} to take over ${sideName(seat)}`;
    }
  }
}

/** Lists exactly what a referee's decision changes, and the reason given. */
export function decisionDetails({ decision, reason }: Extract<ProposalTerms, { kind: "referee" }>): string[] {
  const changes =
    "rewind" in decision
      ? [`Back ${count(decision.rewind.actions, "action")}, to before: ${decision.rewind.what}`]
      : [decision.what, ...decision.details, ...decision.consequences];
  return [...changes, `Reason: ${reason}`].map(escapeMarkdown);
}

function detailsOf(terms: ProposalTerms): string[] {
  if (terms.kind === "referee")
    return [
      ...decisionDetails(terms),
      subtext("An organiser who has played in a game needs its players' consent. Playing on turns it down."),
    ];
  if (terms.kind === "substitute") return [subtext("The seat's units, secrets and standing orders go with it.")];
  if (terms.kind !== "undo") return [];
  return [
    `Back to before: ${escapeMarkdown(terms.rewind.what)}`,
    subtext("Dice will be rolled afresh, but whatever has been seen stays seen. Playing on turns it down."),
  ];
}

function partyName(playerView: PlayerView, party: ProposalParty): string {
  if (party.role === "newcomer") return mention(party.person.discordId);
  if (party.role === "player") return occupant(playerView, party.seat);
  return `${playerView.players[party.seat]?.person ? occupant(playerView, party.seat) : "a player"} (or an organiser)`;
}

export function waitingOn(playerView: PlayerView, { wanting }: Proposal): string {
  return listOf(wanting.map((party) => partyName(playerView, party)));
}

function asking(proposal: Proposal): string {
  return `${mention(proposal.by.discordId)} asks ${askedFor(proposal)}.`;
}

/** Sums a request up, as in "@Ann asks for a draw. Waiting for @Bo." */
export function requestLine(playerView: PlayerView, proposal: Proposal): string {
  return `${asking(proposal)} Waiting for ${waitingOn(playerView, proposal)}.`;
}

export function requestPost(playerView: PlayerView, proposal: Proposal): Announcement {
  const { gameId } = playerView;
  const { number, terms, wanting } = proposal;
  return {
    blocks: [asking(proposal), ...detailsOf(terms)],
    rows: [
      textPart(`Waiting for ${waitingOn(playerView, proposal)}.`),
      ...buttonRows([
        button("Accept", ["agree", gameId, number], "go"),
        button("Decline", ["decline", gameId, number]),
      ]),
    ],
    pending: { topic: "request", number },
    pings: wanting.flatMap((party) =>
      "person" in party ? [party.person.discordId] : discordIds(playerView, [party.seat]),
    ),
  };
}

/** How a request can end, worded to follow "The request". */
export const REQUEST_ENDINGS = {
  declined: "is declined",
  withdrawn: "is withdrawn",
  lapsed: "has lapsed",
  replaced: "is replaced by a newer one",
};

export function requestEndedPost(proposal: Proposal, how: keyof typeof REQUEST_ENDINGS): Announcement {
  return {
    blocks: [`${mention(proposal.by.discordId)}'s request ${askedFor(proposal)} ${REQUEST_ENDINGS[how]}.`],
    pings: how === "declined" || how === "replaced" ? [proposal.by.discordId] : [],
  };
}
