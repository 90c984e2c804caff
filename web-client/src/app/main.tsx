import { render } from "preact";
import { unlockSoundOnGesture } from "../parts/board/sound";
import { followTheme } from "../parts/preferences/theme";
import { t } from "../ui/i18n";
import { followLinks } from "../ui/router";
import { App } from "./App";
import { keepTextLive } from "./pageTranslation";

followLinks();
followTheme();
unlockSoundOnGesture();

// Shown by oldBrowser.css. It stays English in a browser that is too old to get this far.
document
  .getElementById("old-browser")
  ?.replaceChildren(
    t(
      "This browser is too old for Fifteen Race. Update it, or open this link in Safari 16.4, Chrome 111, Edge 111, Firefox 121 or anything newer. An iPhone or iPad needs iOS 16.4.",
    ),
  );

const root = document.getElementById("app");
if (root) {
  keepTextLive(root);
  render(<App />, root);
}
