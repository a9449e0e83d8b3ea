import { sideName } from "../../engine/basics/seat.js";
import { type Term, termsIn, wordsOnBoard } from "../../engine/core/glossary.js";
import { ANSWER_FORM, sceneOf } from "../../engine/core/perspective.js";
import type { Scene } from "../../engine/core/scene.js";
import { firstField, isOpen, offered } from "../../engine/forms/form.js";
import { type Line, text, textsOf } from "../../engine/text/lines.js";
import { dotted } from "../../engine/text/words.js";
import { isChoosing } from "../../games/play/drafts.js";
import { reviewOfDraft, type SeatedView } from "../../games/player-view.js";
import { type Button, button, panelButton } from "../messages/components.js";
import type { ExplainControl } from "../messages/controls.js";
import { bold, markdown, subtext } from "../messages/markdown.js";
import type { Post } from "../messages/post.js";
import { helpButton } from "./help.js";
import { pictureKey } from "./picture-key.js";
import { type Tab, tabbedScreen } from "./tabs.js";

/**
 * Opens the Explain screen, which says what everything on a panel means. `unit` is the tag of the panel's chosen unit.
 */
export function explainButton(gameId: string, unit = "", label = "Explain"): Button {
  return button(label, ["explain", gameId, unit, "terms", 0]);
}

/** Returns the text of what the panel asks the player for: a force, an answer, or one of the open actions. */
function wordsOfChoices(playerView: SeatedView): string[] {
  const { ruleset, forms } = playerView;
  if (isChoosing(playerView)) return textsOf(reviewOfDraft(playerView).lines);
  const answer = forms.find(({ id }) => id === ANSWER_FORM);
  const question = answer && firstField(answer);
  // Finding whether a form is open can take a path search, so only forms with a glossary term in their label are
  // checked.
  if (!question)
    return forms
      .filter((form) => termsIn(ruleset.story.glossary, form.label).length > 0 && isOpen(form))
      .map(({ label }) => label);
  return [answer.summary, question.prompt, ...offered(question).map(({ label, note }) => dotted(label, note))];
}

function termsInView(playerView: SeatedView, scene: Scene, shown: readonly Line[]): Term[] {
  const { ruleset, view, own, pausedFor } = playerView;
  const choices = wordsOfChoices(playerView);
  const words = [
    ...(pausedFor === undefined ? [] : choices),
    ...textsOf([...own.news, ...shown]),
    ruleset.story.advice(view),
    wordsOnBoard(scene),
    ...choices,
    // The other units' abilities appear only on their cards, so the cards are searched too.
    ...scene.tokens.flatMap(({ tag }) => textsOf(ruleset.story.unit(view, tag))),
  ];
  return termsIn(ruleset.story.glossary, words.join("\n"));
}

/** `news` is what has happened since the player last acted. */
export function explainScreen(playerView: SeatedView, news: readonly Line[], control: ExplainControl): Post {
  const [, gameId, tag, tab, page] = control;
  const { ruleset, view, seat, turn } = playerView;
  const { story } = ruleset;
  const scene = sceneOf(playerView);
  const isShown = ruleset.rules.pieces(view).some((piece) => piece.tag === tag);
  const card = isShown ? story.unit(view, tag) : [];
  const briefing = story.briefing(view);
  const ownGoal = story.ownGoal?.(view);
  const goal = [
    ...briefing.filter(({ kind }) => kind === "text").slice(0, 1),
    ...(ownGoal ? [text(`You: ${ownGoal}`)] : []),
  ];
  const scores = scene.sides.map((side) => `${sideName(side.seat)}${side.seat === seat ? " (you)" : ""} ${side.score}`);

  const tabs: [Tab<typeof tab>, ...Tab<typeof tab>[]] = [
    {
      id: "terms",
      label: "Terms",
      items: () => [
        `${bold("To win")}: ${markdown(goal).join(" ")}`,
        ...(turn > 0 ? [subtext(dotted(...scores))] : []),
        ...termsInView(playerView, scene, [...goal, ...news.filter(({ kind }) => kind !== "note"), ...card]),
      ],
    },
  ];
  if (isShown) tabs.push({ id: "unit", label: tag, items: () => markdown(card) });
  if (scene.tokens.length > 0) tabs.push({ id: "picture", label: "Picture", items: () => pictureKey(scene) });
  tabs.push({
    id: "mission",
    label: "Goal",
    items: () => markdown([...briefing, ...(turn > 0 ? story.score(view) : [])]),
  });

  const back = isShown ? button("Panel", ["panel", gameId, tag], "main") : panelButton(gameId);
  const exits = [helpButton(ruleset, gameId), back];
  return tabbedScreen(tabs, { tab, page }, (...place) => ["explain", gameId, tag, ...place], exits);
}
