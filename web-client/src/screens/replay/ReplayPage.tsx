import { useEffect, useState } from "preact/hooks";
import { getRace } from "../../model/net/api";
import { ApiError, messageOf } from "../../model/net/http";
import type { RaceRecord } from "../../model/net/wire";
import { racersOf } from "../../parts/replay/racers";
import { Button } from "../../ui/Button";
import { t } from "../../ui/i18n";
import { Problem, Waiting } from "../../ui/Message";
import { Replay } from "./Replay";
import { ReplayScreen } from "./ReplayScreen";

type Loaded = { record: RaceRecord; replay: Replay } | { failure: unknown };

export function ReplayPage({ id }: { id: string }) {
  const [loaded, setLoaded] = useState<Loaded>();
  useEffect(() => {
    if (!loaded) load(id).then(setLoaded, (failure) => setLoaded({ failure }));
  }, [id, loaded]);

  if (!loaded) return <Waiting>{t("Fetching the race…")}</Waiting>;
  if ("record" in loaded) return <ReplayScreen {...loaded} />;
  if (loaded.failure instanceof ApiError && loaded.failure.code === "no_such_race") {
    return (
      <Problem title={t("This race is not here")}>
        {t(
          "It may still be running, or this server no longer keeps it. Check that the link is whole.",
        )}
      </Problem>
    );
  }
  const retry = (
    <Button kind="main" onClick={() => setLoaded(undefined)}>
      {t("Try again")}
    </Button>
  );
  return (
    <Problem title={t("The replay did not load")} action={retry}>
      {messageOf(loaded.failure)}
    </Problem>
  );
}

async function load(id: string): Promise<Loaded> {
  const record = await getRace(id);
  const racers = racersOf(record);
  const [first] = racers;
  if (!first) throw new Error("The record has no racers");
  return { record, replay: new Replay(racers, first) };
}
