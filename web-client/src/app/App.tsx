import { Fragment } from "preact";
import { loginNeeded } from "../model/net/http";
import { LoginPage } from "../screens/login/LoginPage";
import { Announcer } from "../ui/announce";
import { address } from "../ui/router";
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
