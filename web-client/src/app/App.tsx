import { Fragment } from "preact";
import { LoginPage } from "../login/LoginPage";
import { loginNeeded } from "../net/http";
import { Announcer } from "../ui/announce";
import { address } from "./router";
import { screenAt } from "./routes";

export function App() {
  const { path } = address.value;
  return (
    <>
      <Fragment key={path}>{loginNeeded.value ? <LoginPage /> : screenAt(path)}</Fragment>
      <Announcer />
    </>
  );
}
