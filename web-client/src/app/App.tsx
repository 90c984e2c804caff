import { Fragment } from "preact";
import { Announcer } from "../ui/announce";
import { address } from "./router";
import { screenAt } from "./routes";

export function App() {
  const { path } = address.value;
  return (
    <>
      <Fragment key={path}>{screenAt(path)}</Fragment>
      <Announcer />
    </>
  );
}
