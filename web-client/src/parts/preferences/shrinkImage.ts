const MAX_PIXELS = 1400;
/** Browsers give a site about five million characters, which everything stored must share. */
const MAX_CHARACTERS = 900_000;

/** A JPEG data URL small enough to store, or undefined if the file is no image. */
export async function shrinkImage(file: Blob): Promise<string | undefined> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    for (let pixels = MAX_PIXELS; ; pixels *= 0.75) {
      const url = encode(image, pixels);
      if (url.length <= MAX_CHARACTERS) return url;
    }
  } catch {
    return undefined;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function encode(image: HTMLImageElement, longestSide: number): string {
  const scale = Math.min(1, longestSide / Math.max(image.width, image.height));
  const width = Math.ceil(image.width * scale);
  const height = Math.ceil(image.height * scale);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("No canvas to draw on.");
  // JPEG has no transparency, and would turn it black.
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  return canvas.toDataURL("image/jpeg", 0.85);
}
