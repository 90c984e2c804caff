import "./playOn.css";
import { playOnOf } from "../../../model/room/PlayOn";
import { useRoom } from "../../../parts/room/context";
import { Button } from "../../../ui/Button";
import { formatTime, plural } from "../../../ui/format";

/** Offers a racer who was cut short the rest of their board, and then tells how it went. */
export function PlayOnOffer() {
  const playOn = playOnOf(useRoom().state);
  if (!playOn) return null;
  const { finished, seq } = playOn.position.value;
  return (
    <div class="card row play-on-offer">
      {finished ? (
        <p>
          You solved it in <strong>{formatTime(playOn.elapsedMs)}</strong> and {plural(seq, "move")}
          , off the record.
        </p>
      ) : (
        <>
          <p>Play it out, with hints if you like.</p>
          <Button icon="play" onClick={() => playOn.open()}>
            Finish your board
          </Button>
        </>
      )}
    </div>
  );
}
