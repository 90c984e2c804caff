import { paintLandscape } from "./landscape";

// Answers each seed with its picture, in order.
addEventListener("message", ({ data: seed }: MessageEvent<string>) => {
  const picture = paintLandscape(seed);
  postMessage(picture, { transfer: [picture] });
});
