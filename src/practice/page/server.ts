import type { PageAction } from "../table/action-schema.js";
import type { PageActionResult, TableView } from "../table/view-model.js";

export const UNREACHABLE = "The practice table is not running. Start it again and this page will reconnect.";

/** Who is looking, and at which channel. The server picks a default for an empty id. */
export interface Viewpoint {
  readonly personId: string;
  readonly channelId: string;
}

export async function fetchView({ personId, channelId }: Viewpoint): Promise<TableView | undefined> {
  try {
    const response = await fetch(`/table/view?${new URLSearchParams({ person: personId, channel: channelId })}`);
    return response.ok ? await response.json() : undefined;
  } catch {
    return undefined;
  }
}

export async function sendAct(viewpoint: Viewpoint, act: PageAction): Promise<PageActionResult> {
  try {
    const response = await fetch("/table/act", { method: "POST", body: JSON.stringify({ ...viewpoint, act }) });
    return response.status < 500 ? await response.json() : { error: `The table failed: ${await response.text()}` };
  } catch {
    return { error: UNREACHABLE };
  }
}

/** Calls back when anything changes on the server, and also when the connection is lost and when it returns. */
export function watchChanges(onChange: () => void): void {
  const changes = new EventSource("/table/changes");
  changes.onmessage = onChange;
  changes.onerror = onChange;
}
