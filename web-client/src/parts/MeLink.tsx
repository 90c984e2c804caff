import { LinkButton } from "../ui/Button";

/** The way to a person's own page, for a header. */
export function MeLink() {
  return (
    <LinkButton kind="quiet" icon="person" class="button-icon" href="me" title="Your page">
      <span class="visually-hidden">Your page</span>
    </LinkButton>
  );
}
