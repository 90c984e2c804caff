import { Fetched } from "../../parts/Fetched";
import { useAction } from "../../parts/useAction";
import { useLoaded } from "../../parts/useLoaded";
import { Button } from "../../ui/Button";
import { Entry } from "../../ui/Entry";
import { ErrorText } from "../../ui/ErrorText";
import { t } from "../../ui/i18n";
import { useClub } from "./context";

export function BlockedPeople() {
  const { api } = useClub();
  const blocked = useLoaded(api.blocked);
  const { run, error } = useAction();
  const lift = (person: string) => run(() => api.unblock(person).then(blocked.reload));
  return (
    <Fetched from={blocked}>
      {({ people }) => (
        <>
          {people.length === 0 && <p class="muted">{t("Nobody is blocked.")}</p>}
          <ul class="ruled">
            {people.map(({ id, name }) => (
              <li key={id}>
                <Entry
                  title={<bdi>{name}</bdi>}
                  note={t({ message: "Cannot join", comment: "Note under a blocked person" })}
                />
                <Button kind="quiet" onClick={() => lift(id)}>
                  {t("Lift the block")}
                </Button>
              </li>
            ))}
          </ul>
          <ErrorText text={error} />
        </>
      )}
    </Fetched>
  );
}
