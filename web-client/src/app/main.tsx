import { render } from "preact";
import { unlockSoundOnGesture } from "../parts/board/sound";
import { followTheme } from "../parts/preferences/theme";
import { followLinks } from "../ui/router";
import { App } from "./App";

followLinks();
followTheme();
unlockSoundOnGesture();

const root = document.getElementById("app");
if (root) render(<App />, root);
