import { loadRollControl } from "../../games/storage/tables/saved-text.js";
import { openExplain, showHelpPage } from "../handlers/explain.js";
import { declareReady, openForceModal, takeNamedForce, takeSavedForce, typeForce } from "../handlers/force.js";
import { editForce, pressOnDraftUnit } from "../handlers/force-edits.js";
import { listGames, showRequest } from "../handlers/game-list.js";
import { listHangar, pressOnModel } from "../handlers/hangar.js";
import { pressOnMap, pressOnServerMap } from "../handlers/maps.js";
import { pressOnRefit } from "../handlers/model-designer.js";
import { moveHere } from "../handlers/move-here.js";
import { narrateByModal, openNarrateModal } from "../handlers/narrate.js";
import { pressOnOdds } from "../handlers/odds.js";
import { applyPreset, pressOnOrders } from "../handlers/orders.js";
import { pressOnOwnData } from "../handlers/own-data.js";
import { openHand, openPanel, openRecap, openTextBoard, pressOnForm, pressOnSuggestion } from "../handlers/panel.js";
import { pressOnCrop } from "../handlers/photos.js";
import { pressOnQueue, removeFromQueue, showQueue } from "../handlers/queue.js";
import { plainRoll, rollAgain } from "../handlers/quick-rolls.js";
import { sendLog, stepReplay } from "../handlers/replay.js";
import { acceptRequest, chooseRemedy, declineRequest, keepGameOpen, makeRequest } from "../handlers/requests.js";
import { askOfGame, showRule } from "../handlers/rules.js";
import { nameFieldedForce, pressOnForces, pressOnSavedForce } from "../handlers/saved-forces.js";
import { addComputer, askForRematch, concede, confirmConcession, takeSeat } from "../handlers/seats.js";
import { offerUndo, undoOrAsk } from "../handlers/undo.js";
import { showUnit } from "../handlers/unit-card.js";
import { checkInsideServer, type InteractionContext } from "../interaction/context.js";
import { pressLeague } from "../league/presses.js";
import { type Control, parseControl } from "../messages/controls.js";
import type { Reply } from "../messages/post.js";

/** The id prefixes of the controls that may open a modal. `handlePress` throws if any other opens one. */
const MODAL_OPENERS = [
  "narrate|",
  "type|",
  "name|",
  "rename|",
  "map|edit|",
  "our map|edit|",
  "forces|edit|",
  "my force|edit|",
  "model|type|",
];

/** The kinds of control that work outside the app's servers. A person can reach their own data from anywhere. */
const WORK_OUTSIDE_SERVERS: readonly Control[0][] = [
  "again",
  "odds",
  "unit card",
  "roll",
  "saved",
  "rule",
  "rules",
  "help",
  "my data",
  "hangar",
  "model",
  "refit",
  "model roll",
  "crop",
];

/**
 * Whether a control opens a modal. Such a press changes no game, and is not deferred for arriving late, as a modal can
 * only be a first answer.
 */
export function opensModal(id: string): boolean {
  return MODAL_OPENERS.some((start) => id.startsWith(start));
}

/** Handles a button, a menu entry or a submitted modal. `typed` is the modal's text. */
export async function handlePress(context: InteractionContext, id: string, typed = ""): Promise<Reply> {
  const control = parseControl(id);
  if (!WORK_OUTSIDE_SERVERS.includes(control[0])) checkInsideServer(context);
  const reply = await dispatch(context, control, typed);
  if (reply.as === "modal" && !opensModal(id)) throw new Error(`${id} opens a modal, so add it to MODAL_OPENERS`);
  return reply;
}

/** Anybody can press a public button, so each handler acts for whoever pressed it, or refuses them. */
async function dispatch(context: InteractionContext, control: Control, typed: string): Promise<Reply> {
  if (control[0] === "league") return pressLeague(context, control);

  const where = { gameId: control[1] };
  switch (control[0]) {
    case "join":
      return takeSeat(context, where);
    case "seat":
      return takeSeat(context, where, control[2]);
    case "rematch":
      return askForRematch(context, where.gameId);
    case "computer":
      return addComputer(context, where, control[2]);
    case "panel":
      return openPanel(context, where, control[2]);
    case "do":
    case "sure":
      return pressOnForm(context, control);
    case "go":
      return pressOnSuggestion(context, control);
    case "recap":
      return openRecap(context, where, control[2]);
    case "narrate":
      return openNarrateModal(context, where, control[2]);
    case "narrated":
      return narrateByModal(context, where, typed, control[2]);
    case "queue":
      return showQueue(context, where, control[2]);
    case "plan":
      return pressOnQueue(context, control);
    case "unqueue":
      return removeFromQueue(context, where, control[3], control[2]);
    case "hand":
      return openHand(context, where, control[2]);
    case "explain":
      return openExplain(context, control);
    case "help":
      return showHelpPage(context, control);
    case "text":
      return openTextBoard(context, where);
    case "orders":
      return pressOnOrders(context, where, control.slice(2));
    case "preset":
      return applyPreset(context, where, control[2]);
    case "concede?":
      return confirmConcession(context, where);
    case "concede":
      return concede(context, where, true);
    case "undo?":
      return offerUndo(context, where);
    case "undo":
      return undoOrAsk(context, where, { step: control[2] }, true);
    case "rewind":
      return undoOrAsk(context, where, { step: control[2], number: control[3] }, true);
    case "ask":
      return makeRequest(context, where, control[2]);
    case "games":
      return { as: "panel", ...(await listGames(context, control[1], control[2])) };
    case "request":
      return showRequest(context, control[1], control[2]);
    case "agree":
      return acceptRequest(context, where, { number: control[2] });
    case "decline":
      return declineRequest(context, where, { number: control[2] });
    case "late":
      return chooseRemedy(context, where, control[3], control[2]);
    case "keep":
      return keepGameOpen(context, where);
    case "move":
      return moveHere(context, control[1], control[2] === "thread");
    case "replay":
      return stepReplay(context, control);
    case "log":
      return sendLog(context, where);
    case "force":
      return takeNamedForce(context, where, control[3], control[2]);
    case "own force":
      return takeSavedForce(context, where, control[3], control[2]);
    case "name":
      return nameFieldedForce(context, where);
    case "named":
      return nameFieldedForce(context, where, typed);
    case "forces":
      return pressOnForces(context, control, typed);
    case "my force":
      return pressOnSavedForce(context, control);
    case "hangar":
      return { as: "panel", ...(await listHangar(context, control[1] || undefined, control[2])) };
    case "model":
      return pressOnModel(context, control, typed);
    case "refit":
      return pressOnRefit(context, control);
    case "map":
      return pressOnMap(context, control, typed);
    case "our map":
      return pressOnServerMap(context, control);
    case "my data":
      return pressOnOwnData(context, control);
    case "crop":
      return pressOnCrop(context, control[1]);
    case "edit":
      return editForce(context, control);
    case "recruit":
    case "rename":
    case "renamed":
      return pressOnDraftUnit(context, control, typed);
    case "type":
      return openForceModal(context, where);
    case "typed":
      return typeForce(context, where, typed);
    case "ready":
      return declareReady(context, where, control.slice(3).map(String), control[2]);
    case "rule":
      return showRule(context.rulebooks, control[1]);
    case "rules":
      return askOfGame(context.rulebooks, control[1], control[2], control[3]);
    case "again":
      return rollAgain(context, control.slice(1));
    case "model roll":
      return rollAgain(context, control.slice(3), {
        attacker: control[1] || undefined,
        target: control[2] || undefined,
      });
    case "odds":
      return pressOnOdds(context, control.slice(1));
    case "unit card":
      return showUnit(context, { system: control[1], name: control[2] });
    case "roll":
      return plainRoll(context, control[1]);
    case "saved":
      return handlePress(context, await loadRollControl(context.app, control[1]));
  }
}
