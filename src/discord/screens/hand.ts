import type { PlayerSitting } from "../../games/sitting.js";
import { button, buttonRows, panelButton } from "../components.js";
import { bold, markdown } from "../markdown.js";
import type { Post } from "../post.js";

/** Everything that only this player knows, and the way to whatever the panel has no room for. */
export function handScreen({ ruleset, view, own, gameId, status, turn }: PlayerSitting): Post {
  const notices =
    own.notices.length > 0 ? [bold("Told to you lately"), ...markdown(own.notices).map((block) => `-# ${block}`)] : [];
  const whileLive = [
    button("Standing orders", ["orders", gameId]),
    ...(turn > 0 ? [button("Concede", ["concede?", gameId], "danger")] : []),
  ];
  return {
    blocks: [...markdown(ruleset.story.secrets(view)), ...notices],
    rows: buttonRows([
      panelButton(gameId, "Panel"),
      button("Text board", ["text", gameId]),
      ...(status === "live" ? whileLive : []),
    ]),
  };
}
