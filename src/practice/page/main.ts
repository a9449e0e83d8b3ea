import { App, seatInAddress, showStatus } from "./app.js";
import { refreshRelativeTimes } from "./prose.js";
import { fetchView, UNREACHABLE, watchChanges } from "./server.js";

const view = await fetchView(seatInAddress());
if (view) {
  const app = new App(view);
  watchChanges(() => app.refresh());
  setInterval(refreshRelativeTimes, 10_000);
} else {
  showStatus(UNREACHABLE);
  watchChanges(async () => {
    if (await fetchView(seatInAddress())) location.reload();
  });
}
