import { Problem } from "../../ui/Message";

export function NoSuchRoom() {
  return (
    <Problem title="There is no such room">
      Check the code, or start a new room. One closes an hour after everybody has left.
    </Problem>
  );
}
