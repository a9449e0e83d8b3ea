import { attempt, concedeGame } from "../games/acting.js";
import type { Where } from "../games/game.js";
import { Stale } from "../games/game.js";
import { joinGame } from "../games/lobby.js";
import { resumeDelivery } from "../games/outbox.js";
import { loadRoll } from "../games/saved-rolls.js";
import { loadPlayerSitting, loadSitting } from "../games/sitting.js";
import { giveOrder, topicNamed } from "../games/standing-orders.js";
import { type Call, checkCanPost } from "./call.js";
import { button, buttonRows, panelButton } from "./components.js";
import { type Control, type FormControl, parseControl } from "./controls.js";
import { declareReady, editForce, openForceModal, takeReadyMade, typeForce } from "./mustering.js";
import type { Reply } from "./post.js";
import { plainRoll, rollAgain } from "./quick-rolls.js";
import { replyToAttempt } from "./screens/attempt.js";
import { textBoardScreen } from "./screens/board.js";
import { handScreen } from "./screens/hand.js";
import { ordersScreen } from "./screens/orders.js";
import { panelScreen } from "./screens/panel.js";

/** Anybody can press a public button, so each of these acts for whoever pressed it, or refuses them. */
export async function press(call: Call, control: Control, typed = ""): Promise<Reply> {
  const { games, person } = call;
  const where = { gameId: control[1] };
  switch (control[0]) {
    case "join":
      return join(call, where);
    case "panel":
      return openPanel(call, where, control[2]);
    case "do":
    case "sure":
      return fillForm(call, control);
    case "hand":
      return { as: "panel", ...handScreen(await loadPlayerSitting(games, where, person)) };
    case "text":
      return { as: "private", ...textBoardScreen(await loadSitting(games, where, person)) };
    case "orders":
      return changeOrders(call, control);
    case "concede?":
      return {
        as: "panel",
        blocks: ["Concede? Your opponent wins, and it can't be undone."],
        rows: buttonRows([
          button("Concede the game", ["concede", where.gameId], "danger"),
          panelButton(where.gameId, "Back", "plain"),
        ]),
      };
    case "concede":
      return concede(call, where);
    case "force":
      return takeReadyMade(call, where, control[3], control[2]);
    case "edit":
      return editForce(call, control);
    case "type":
      return openForceModal(call, where);
    case "typed":
      return typeForce(call, where, typed);
    case "ready":
      return declareReady(call, where, control.slice(3).map(String), control[2]);
    case "again":
      return rollAgain(call, control.slice(1));
    case "roll":
      return plainRoll(call, control[1]);
    case "saved":
      return press(call, parseControl(await loadRoll(games, control[1])));
  }
}

export async function join(call: Call, where: Where): Promise<Reply> {
  checkCanPost(call);
  const sitting = await joinGame(call.games, where, call.person);
  return { as: "private", ...(await panelScreen(sitting, { withPicture: true })) };
}

export async function openPanel(call: Call, where: Where, unit?: string): Promise<Reply> {
  checkCanPost(call);
  const sitting = await loadPlayerSitting(call.games, where, call.person);
  if (unit === undefined) await resumeDelivery(call.games, sitting.gameId);
  return { as: "panel", ...(await panelScreen(sitting, { unit, withPicture: true })) };
}

export async function concede(call: Call, where: Where): Promise<Reply> {
  checkCanPost(call);
  await concedeGame(call.games, where, call);
  return { as: "panel", blocks: ["You have conceded. Thank you for the game."] };
}

async function fillForm(call: Call, [kind, gameId, step, page, formId, ...values]: FormControl): Promise<Reply> {
  checkCanPost(call);
  const result = await attempt(call.games, { gameId }, call, {
    step,
    isConfirmed: kind === "sure",
    choose({ forms }) {
      const form = forms.find(({ id }) => id === formId);
      if (!form) throw new Stale(gameId);
      return { form, entries: { values, typed: false } };
    },
  });
  return replyToAttempt(result, page, false);
}

async function changeOrders(
  call: Call,
  [, gameId, topic, unit, setting]: readonly [string, string, ...string[]],
): Promise<Reply> {
  const sitting =
    topic === undefined || setting === undefined
      ? await loadPlayerSitting(call.games, { gameId }, call.person)
      : await giveOrder(call.games, { gameId }, call.person, { topic, setting, unit: unit || undefined });
  return { as: "panel", ...ordersScreen(sitting, topic === undefined ? undefined : topicNamed(sitting, topic), unit) };
}
