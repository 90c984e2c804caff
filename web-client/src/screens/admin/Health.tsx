import { ErrorText } from "../../ui/ErrorText";
import { formatTenths, plural } from "../../ui/format";
import type { ServerStatus } from "./api";

const MIB = 2 ** 20;
const GIB = 2 ** 30;

const formatBytes = (bytes: number) =>
  bytes < GIB ? `${formatTenths(bytes / MIB)} MiB` : `${formatTenths(bytes / GIB)} GiB`;

export function Health({ status }: { status: ServerStatus }) {
  const { overloadLevel } = status;
  const figures = [
    ["Load", overloadLevel > 0 ? "Overloaded" : "Normal", `level ${overloadLevel}`],
    ["Open now", plural(status.rooms, "room"), plural(status.sockets, "connection")],
    ["Heap", formatBytes(status.heapUsedBytes), `of ${formatBytes(status.heapMaxBytes)}`],
    [
      "Disk free",
      formatBytes(status.diskFreeBytes),
      `database ${formatBytes(status.databaseBytes)}`,
    ],
  ];
  return (
    <>
      {status.storeFailing && (
        <ErrorText text="The database cannot be written. Check the disk and the server’s log." />
      )}
      <dl class="admin-health">
        {figures.map(([label, figure, note]) => (
          <div key={label} class="card">
            <dt class="muted">{label}</dt>
            <dd>
              <strong>{figure}</strong>
              <small class="muted">{note}</small>
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
