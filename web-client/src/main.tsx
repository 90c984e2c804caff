import "./ui/styles.css";
import { render } from "preact";
import { App } from "./app/App";
import { followLinks } from "./app/router";
import { unlockSoundOnGesture } from "./board/sound";
import { followTheme } from "./preferences/theme";

followLinks();
followTheme();
unlockSoundOnGesture();

const root = document.getElementById("app");
if (root) render(<App />, root);
