import type { SeatedView } from "../../games/player-view.js";
import type { Button } from "../messages/components.js";
import { backToPanelButton, button, buttonRows } from "../messages/components.js";
import { bold, markdown, subtext } from "../messages/markdown.js";
import type { Post } from "../messages/post.js";
import { explainButton } from "./explain.js";
import { narrateButton } from "./narrate.js";
import { scoreLine } from "./status.js";

function agreementButtons({ gameId, turn, timing, players }: SeatedView): Button[] {
  const clocks = timing.pausedUntil
    ? button("Resume clocks", ["ask", gameId, "resume"])
    : button("Pause clocks", ["ask", gameId, "pause"]);
  const hasCompany = players.filter(({ person }) => person).length > 1;
  const inBattle = [
    button("Undo…", ["undo?", gameId]),
    ...(hasCompany ? [button("Offer a draw", ["ask", gameId, "draw"])] : []),
    button("Concede", ["concede?", gameId], "danger"),
  ];
  return [...(timing.pace ? [clocks] : []), ...(turn > 0 ? inBattle : [])];
}

/** The score and the advice, which a crowded panel leaves out. */
function reminderBlocks(playerView: SeatedView): string[] {
  const { ruleset, view, turn, forms, pausedFor } = playerView;
  if (turn === 0) return [];
  return [scoreLine(playerView), ...(forms.length > 0 && !pausedFor ? [subtext(ruleset.story.advice(view))] : [])];
}

/** Shows everything that only this player knows, with the buttons that the panel has no room for. */
export function handScreen(playerView: SeatedView, unit?: string): Post {
  const { ruleset, view, own, gameId, status } = playerView;
  const notices =
    own.notices.length > 0 ? [bold("Told to you lately"), ...markdown(own.notices).map((block) => `-# ${block}`)] : [];
  const isLive = status === "live";
  return {
    blocks: [...markdown(ruleset.story.secrets(view)), ...notices, ...reminderBlocks(playerView)],
    rows: [
      ...buttonRows([
        backToPanelButton(gameId, unit),
        explainButton(gameId, unit),
        button("Text board", ["text", gameId]),
        ...(isLive ? [button("Standing orders", ["orders", gameId]), narrateButton(gameId, unit)] : []),
      ]),
      ...buttonRows(isLive ? agreementButtons(playerView) : []),
    ],
  };
}
