import { LinkButton } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { StartClub } from "./StartClub";

export function GuestScreen() {
  return (
    <Page title="Your page" layout="narrow">
      <div class="stack centred">
        <h1>Nothing here yet</h1>
        <p class="muted">Your clubs, races and best times gather here, with no sign-up.</p>
        <p class="muted">
          Played on another device? Open this page there, choose “Use another device”, and open that
          link here.
        </p>
        <LinkButton kind="main" href="./">
          Go and race
        </LinkButton>
        <StartClub />
      </div>
    </Page>
  );
}
