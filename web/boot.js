// Draws the board at once, then brings in Python, which does everything else.

import { whenTouched } from "./loader/embedding.js";
import { load } from "./loader/load.js";
import { send } from "./page/bridge.js";
import { listenToEvents } from "./page/events.js";
import { drawFirstPaint } from "./page/first-paint.js";
import { recover } from "./page/journal.js";
import { element, embedded, query, root } from "./page/site.js";
import { setUpTheme } from "./page/theme.js";
import { followLayout } from "./page/viewport.js";

element("stuck").remove();
root.toggleAttribute("data-embedded", embedded);
root.toggleAttribute("data-touch", matchMedia("(any-pointer: coarse)").matches);
setUpTheme();
let mode = drawFirstPaint();
followLayout();
listenToEvents(send);
const recovered = recover().then((hasChanged) => {
  if (hasChanged) mode = drawFirstPaint();
});
// A reader who only reads must not miss a mistake in a diagram, or a notation that only Python knows.
if ((embedded || query.load === "touch") && root.dataset.scene !== "unread-diagram") whenTouched(() => load(mode, recovered));
else load(mode, recovered);
