import { codeOf } from "../../model/net/http";
import { adoptKey, getKeyHolder } from "../../model/people/account";
import { loadPerson } from "../../model/people/person";
import { NotFetched } from "../../parts/Fetched";
import { useAction } from "../../parts/useAction";
import { useLoaded } from "../../parts/useLoaded";
import { Button } from "../../ui/Button";
import { ErrorText } from "../../ui/ErrorText";
import { t } from "../../ui/i18n";
import { Waiting } from "../../ui/Message";
import { Page } from "../../ui/Page";

interface Props {
  linkKey: string;
  onDone: () => void;
}

/** Makes this browser the person of a private link. If it is someone else already, it asks first. */
export function DeviceLinkArrival({ linkKey, onDone }: Props) {
  const { run, error } = useAction();
  const adopt = () => adoptKey(linkKey).then(onDone);
  const conflict = useLoaded(async () => {
    const here = await loadPerson();
    const holder = here && (await getKeyHolder(linkKey));
    if (here && holder && here.id !== holder.id) {
      return { here: here.name, holder: holder.name };
    }
    await adopt();
    return undefined;
  });

  if (codeOf(conflict.failure) === "unknown_key") {
    return (
      <Page title={t("This link does not work")} layout="narrow">
        <div class="message stack centred">
          <h1>{t("This link does not work")}</h1>
          <p class="muted" role="alert">
            {t(
              "It was replaced, or cut short. On your other device, open your page and choose “Use another device” again.",
            )}
          </p>
          <Button kind="main" onClick={onDone}>
            {t("Carry on without it")}
          </Button>
        </div>
      </Page>
    );
  }
  if (conflict.failure)
    return <NotFetched title={t("The link could not be checked")} from={conflict} />;
  if (!conflict.data) return <Waiting>{t("Checking your link…")}</Waiting>;

  const { here, holder } = conflict.data;
  return (
    <Page
      title={t({ message: "Switch person", comment: "Title: this browser becomes another person" })}
      layout="narrow"
    >
      <div class="me-switch stack centred">
        <h1>{t("Switch to {name}?", { name: holder })}</h1>
        <p class="muted">
          {t(
            "This browser is {name} now. After a switch, the only way back to those clubs and races is their own private link, or another device that has used it.",
            { name: here },
          )}
        </p>
        <Button kind="main" onClick={() => run(adopt)}>
          {t("Switch to {name}", { name: holder })}
        </Button>
        <Button onClick={onDone}>{t("Stay as {name}", { name: here })}</Button>
        <ErrorText text={error} />
      </div>
    </Page>
  );
}
