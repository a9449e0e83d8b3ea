import { rulesetNamed } from "../../engine/rulesets/registry.js";
import { loadViewWithCatchUp } from "../../games/record/catch-up.js";
import type { InteractionContext } from "../interaction/context.js";
import type { ExplainControl, HelpControl } from "../messages/controls.js";
import type { Reply } from "../messages/post.js";
import { explainScreen } from "../screens/explain.js";
import { helpScreen } from "../screens/help.js";

export async function openExplain(context: InteractionContext, control: ExplainControl): Promise<Reply> {
  const { playerView, loadCatchUp } = await loadViewWithCatchUp(context.app, { gameId: control[1] }, context.person);
  const { actionReports } = await loadCatchUp("last action");
  const news = actionReports.flatMap((actionReport) => actionReport.news);
  return { as: "panel", ...explainScreen(playerView, news, control) };
}

export function showHelpPage(context: InteractionContext, control: HelpControl): Reply {
  return { as: "panel", ...helpScreen(context, rulesetNamed(control[2]), control) };
}
