import type { Picture } from "./crop";
import { paintLandscape } from "./landscape";
import { ownPicture } from "./ownPicture";

/** Every board on a page shares one seed, so one picture is all that is worth keeping. */
let latest: { seed: string; picture: Picture } | undefined;

/** The player's own image if they chose one, else the landscape of `seed`. Reactive. */
export function pictureFor(seed: string): Picture {
  if (ownPicture.value) return ownPicture.value;
  if (latest?.seed !== seed) latest = { seed, picture: paintLandscape(seed) };
  return latest.picture;
}
