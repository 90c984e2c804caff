import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { stored } from "../../../model/storage/stored";

/** A data URL, or "" for none. It is never sent anywhere. */
export const savedPicture = stored({
  key: "picture",
  version: 1,
  fallback: "",
  revive: (data) => (typeof data === "string" && data.startsWith("data:image/") ? data : undefined),
});

const decoded = signal<HTMLImageElement | undefined>(undefined);

/** The player's own image, once it is ready to draw. */
export const ownPicture: ReadonlySignal<HTMLImageElement | undefined> = decoded;

effect(() => {
  decoded.value = undefined;
  if (savedPicture.value === "") return;
  const image = new Image();
  image.onload = () => {
    decoded.value = image;
  };
  image.src = savedPicture.value;
  return () => {
    image.onload = null;
  };
});
