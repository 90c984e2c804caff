import type { RoomState } from "../../../model/net/roomState";
import { mediaQuery } from "../../../ui/mediaQuery";
import { address } from "../../../ui/router";

export const isLargeWindow = mediaQuery("(min-width: 50rem) and (min-height: 30rem)");

/** A query, since a new path would open a new connection and the host could lose the room. */
export const hostedStagePath = (code: string) => `r/${code}?stage`;

export const asksForStage = () => isLargeWindow.value && address.value.query.has("stage");

/** Whether this page is a projector's: a watcher's, or a member's who asked, in a large window. */
export function isBigScreen(state: RoomState): boolean {
  return state.you ? asksForStage() : isLargeWindow.value;
}
