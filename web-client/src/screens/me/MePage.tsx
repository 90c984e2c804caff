import "./me.css";
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { loadPerson } from "../../model/people/person";
import { NotFetched } from "../../parts/Fetched";
import { useLoaded } from "../../parts/useLoaded";
import { t } from "../../ui/i18n";
import { Waiting } from "../../ui/Message";
import { address, navigate } from "../../ui/router";
import { DeviceLinkArrival } from "./DeviceLinkArrival";
import { GuestScreen } from "./GuestScreen";
import { PersonScreen } from "./PersonScreen";

// Kept apart from the component, so that it outlasts a private server's login.
const arrivedKey = signal<string | undefined>(undefined);

/** Moves a private link's key out of the address bar, and out of the tab's history. */
function takeKeyFromAddress(): void {
  const [, key] = /^#key=([\w-]*)/.exec(location.hash) ?? [];
  if (key === undefined) return;
  arrivedKey.value = key;
  navigate("me", { replace: true });
}

export function MePage() {
  useLayoutEffect(takeKeyFromAddress, [address.value]);
  const key = arrivedKey.value;
  if (key === undefined) return <OwnPage />;
  return (
    <DeviceLinkArrival key={key} linkKey={key} onDone={() => (arrivedKey.value = undefined)} />
  );
}

function OwnPage() {
  const me = useLoaded(loadPerson);
  if (me.data) return <PersonScreen me={me.data} refresh={me.reload} />;
  if (me.data === null) return <GuestScreen />;
  if (me.failure) return <NotFetched title={t("Your page did not load")} from={me} />;
  return <Waiting>{t("Fetching your page…")}</Waiting>;
}
