import { Page } from "../ui/Page";

export function HomePage() {
  return (
    <Page>
      <h1>Same shuffle. First to solve it wins.</h1>
    </Page>
  );
}
