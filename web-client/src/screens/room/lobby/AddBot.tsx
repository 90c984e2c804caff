import { useState } from "preact/hooks";
import { useRoom } from "../../../parts/room/context";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { joinFacts } from "../../../ui/format";
import { t } from "../../../ui/i18n";

/** Each level's character, and roughly how long it takes over a 4x4. */
const LEVELS = [
  [
    t({
      message: "Beginner",
      comment: "A bot’s level, as are Casual, Practised, Expert and World class",
    }),
    t("about 2 minutes"),
  ],
  [t("Casual"), t("about 30 seconds")],
  [t("Practised"), t("about 10 seconds")],
  [t("Expert"), t("about 4 seconds")],
  [t("World class"), t("about 3 seconds")],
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
        {t("Add a bot")}
      </Button>
      {choosing && (
        <Dialog title={t("Add a bot")} onClose={() => choose(false)}>
          <p class="muted">{t("Times are for a 4×4 board.")}</p>
          <div class="bot-levels">
            {LEVELS.map(([name, time], index) => (
              <Button key={name} onClick={() => add(index + 1)}>
                {joinFacts([t("Level {level}", { level: index + 1 }), name])}{" "}
                <span class="tag">{time}</span>
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
