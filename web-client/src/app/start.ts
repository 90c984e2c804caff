import "../ui/styles.css";
import "./oldBrowser.css";
import { chosenLanguage, directionOf, matchLanguage } from "../ui/language";

const language = chosenLanguage() ?? matchLanguage(navigator.languages) ?? "en";
document.documentElement.lang = language;
document.documentElement.dir = directionOf(language);

// The build makes this fetch the scripts of the language in <html lang>.
void import("./main");
