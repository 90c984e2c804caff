import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { setPreference } from "../../model/preferences/preferences";
import { Button } from "../../ui/Button";
import { t } from "../../ui/i18n";
import { savedPicture } from "../board/picture/ownPicture";
import { shrinkImage } from "./shrinkImage";

/** Lets players put an image of their own in place of the landscapes. */
export function PictureField() {
  const picker = useRef<HTMLInputElement>(null);
  const problem = useSignal("");

  async function use(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    // Emptied, so that choosing the same file again is a change too.
    input.value = "";
    if (!file) return;
    const image = await shrinkImage(file);
    if (!image) {
      problem.value = t("This browser cannot read that file as an image. Try a JPEG or a PNG.");
      return;
    }
    const kept = savedPicture.set(image);
    problem.value = kept ? "" : t("This browser will not store it, so it lasts until you reload.");
    setPreference("colours", "picture");
  }

  function remove() {
    savedPicture.clear();
    problem.value = "";
  }

  return (
    <div class="field">
      <div class="row">
        <Button icon="upload" onClick={() => picker.current?.click()}>
          {t("Use your own image")}
        </Button>
        {savedPicture.value !== "" && (
          <Button kind="quiet" onClick={remove}>
            {t("Remove image")}
          </Button>
        )}
      </div>
      <input
        ref={picker}
        hidden
        type="file"
        accept="image/*"
        onChange={(event) => use(event.currentTarget)}
      />
      <p class="muted">
        {t("It takes the place of each race's picture, and stays on this device.")}
      </p>
      {problem.value && (
        <p class="error" role="alert">
          {problem.value}
        </p>
      )}
    </div>
  );
}
