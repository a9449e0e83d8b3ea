import { rulesetNamed } from "../../engine/rulesets/registry.js";
import { loadCatchUp } from "../../games/record/catch-up.js";
import type { Call } from "../interaction/call.js";
import type { ExplainControl, HelpControl } from "../messages/controls.js";
import type { Reply } from "../messages/post.js";
import { explainScreen } from "../screens/explain.js";
import { helpScreen } from "../screens/help.js";

export async function openExplain(call: Call, control: ExplainControl): Promise<Reply> {
  const { sitting, catchUp } = await loadCatchUp(call.games, { gameId: control[1] }, call.person);
  const news = catchUp.episodes.flatMap((episode) => episode.news);
  return { as: "panel", ...explainScreen(sitting, news, control) };
}

export function turnHelp(call: Call, control: HelpControl): Reply {
  return { as: "panel", ...helpScreen(call, rulesetNamed(control[2]), control) };
}
