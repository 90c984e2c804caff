import { useState } from "preact/hooks";
import { NotationError } from "../../model/puzzle/text";
import { Button } from "../../ui/Button";
import { t } from "../../ui/i18n";
import { Problem } from "../../ui/Message";
import { address, navigate } from "../../ui/router";
import { PracticeScreen } from "./PracticeScreen";
import { gameAt } from "./rememberedSetup";
import type { Game } from "./setup";

export function PracticePage() {
  const [first, setFirst] = useState(gameOrRefusal);
  if (!(first instanceof NotationError)) return <PracticeScreen first={first} />;

  function dealAnother() {
    navigate("practice", { replace: true });
    setFirst(gameOrRefusal());
  }
  const action = (
    <Button kind="main" onClick={dealAnother}>
      {t("Deal another board")}
    </Button>
  );
  return (
    <Problem title={t("This link cannot be played")} action={action}>
      {first.message}
    </Problem>
  );
}

function gameOrRefusal(): Game | NotationError {
  try {
    return gameAt(address.peek().query);
  } catch (error) {
    if (error instanceof NotationError) return error;
    throw error;
  }
}
