import "./playOn.css";
import { playOnOf } from "../../../model/room/PlayOn";
import { useRoom } from "../../../parts/room/context";
import { Button } from "../../../ui/Button";
import { formatTime } from "../../../ui/format";
import { t } from "../../../ui/i18n";
import { rich } from "../../../ui/rich";

/** Offers a racer who was cut short the rest of their board, and then tells how it went. */
export function PlayOnOffer() {
  const playOn = playOnOf(useRoom().state);
  if (!playOn) return null;
  const { finished, seq } = playOn.position.value;
  return (
    <div class="card row play-on-offer">
      {finished ? (
        <p>
          {rich(
            "You solved it in {time} and {moves, plural, one {# move} other {# moves}}, off the record.",
            { time: <strong>{formatTime(playOn.elapsedMs)}</strong>, moves: seq },
          )}
        </p>
      ) : (
        <>
          <p>{t("Play it out, with hints if you like.")}</p>
          <Button icon="play" onClick={() => playOn.open()}>
            {t("Finish your board")}
          </Button>
        </>
      )}
    </div>
  );
}
