import { Fetched } from "../../parts/Fetched";
import { StreamLinks } from "../../parts/StreamLinks";
import { useLoaded } from "../../parts/useLoaded";
import { t } from "../../ui/i18n";
import { useClub } from "./context";

export function Screens() {
  const { api } = useClub();
  return (
    <Fetched from={useLoaded(api.screen)}>
      {({ token }) => (
        <>
          <p class="muted">
            {t(
              "These follow the club’s room for good, whatever its password. They do not invite anyone to the club.",
            )}
          </p>
          <StreamLinks stage={`s/${token}`} overlay={`s/${token}/overlay`} />
        </>
      )}
    </Fetched>
  );
}
