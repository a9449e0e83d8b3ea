import { App, showConnectionStatus, viewpointInAddress } from "./app.js";
import { refreshRelativeTimes } from "./rich-text.js";
import { fetchView, UNREACHABLE, watchChanges } from "./server.js";

const view = await fetchView(viewpointInAddress());
if (view) {
  const app = new App(view);
  watchChanges(() => app.refresh());
  setInterval(refreshRelativeTimes, 10_000);
} else {
  showConnectionStatus(UNREACHABLE);
  watchChanges(async () => {
    if (await fetchView(viewpointInAddress())) location.reload();
  });
}
