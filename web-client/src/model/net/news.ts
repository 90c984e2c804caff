import { t } from "../../ui/i18n";
import type { RoomView } from "./wire";

/** What the member `you` must be told of a change in the room. `before` is absent on arriving. */
export function newsOf(
  before: RoomView | undefined,
  after: RoomView,
  you: string,
): string | undefined {
  if (before === after) return undefined;
  const nameIn = ({ members }: RoomView) => members.find(({ id }) => id === you)?.name;
  const name = nameIn(after);
  if (!before) {
    // The lobby shows a given name itself.
    const unseen = after.settings.generatedNames && after.phase !== "lobby";
    return unseen && name ? t("Your name here is {name}.", { name }) : undefined;
  }
  if (name && name !== nameIn(before)) return t("The host changed your name to {name}.", { name });
  if (after.host === you && before.host !== you) return t("You are the host now.");
  if (after.club && !before.club)
    return t("This room has become a club: {club}.", { club: after.club });
  return undefined;
}
