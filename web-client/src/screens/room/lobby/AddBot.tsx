import { useState } from "preact/hooks";
import { useRoom } from "../../../parts/room/context";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";

/** Each level's character, and roughly how long it takes over a 4x4. */
const LEVELS = [
  ["Beginner", "2 minutes"],
  ["Casual", "30 seconds"],
  ["Practised", "10 seconds"],
  ["Expert", "4 seconds"],
  ["World class", "3 seconds"],
];

export const TOP_BOT_LEVEL = LEVELS.length;

export function AddBot() {
  const { connection } = useRoom();
  const [choosing, choose] = useState(false);

  function add(level: number) {
    connection.ask({ type: "addBot", level });
    choose(false);
  }

  return (
    <>
      <Button kind="quiet" onClick={() => choose(true)}>
        Add a bot
      </Button>
      {choosing && (
        <Dialog title="Add a bot" onClose={() => choose(false)}>
          <p class="muted">Times are for a 4×4 board.</p>
          <div class="bot-levels">
            {LEVELS.map(([name, time], index) => (
              <Button key={name} onClick={() => add(index + 1)}>
                Level {index + 1} · {name} <span class="tag">about {time}</span>
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
