import "./ui/styles.css";
import { render } from "preact";
import { App } from "./app/App";
import { followLinks } from "./app/router";

followLinks();

const root = document.getElementById("app");
if (root) render(<App />, root);
