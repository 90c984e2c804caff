import { ErrorText } from "../../ui/ErrorText";
import { formatTenths } from "../../ui/format";
import { t } from "../../ui/i18n";
import type { ServerStatus } from "./api";

const MIB = 2 ** 20;
const GIB = 2 ** 30;

const formatBytes = (bytes: number) =>
  bytes < GIB ? `${formatTenths(bytes / MIB)} MiB` : `${formatTenths(bytes / GIB)} GiB`;

export function Health({ status }: { status: ServerStatus }) {
  const { overloadLevel, diskFreeBytes } = status;
  const figures = [
    [
      t({ message: "Load", comment: "Label: how busy the server is" }),
      overloadLevel > 0
        ? t({ message: "Overloaded", comment: "The server’s load" })
        : t({ message: "Normal", context: "server load" }),
      t(
        { message: "level {level}", comment: "How overloaded the server is" },
        { level: overloadLevel },
      ),
    ],
    [
      t({ message: "Open now", comment: "Label: the rooms and connections that are open" }),
      t("{count, plural, one {# room} other {# rooms}}", { count: status.rooms }),
      t("{count, plural, one {# connection} other {# connections}}", { count: status.sockets }),
    ],
    [
      t({ message: "Heap", comment: "Label: the server’s memory" }),
      formatBytes(status.heapUsedBytes),
      t(
        {
          message: "of {size}",
          comment: "Under the memory in use: the most there is, such as of 512 MiB",
        },
        { size: formatBytes(status.heapMaxBytes) },
      ),
    ],
    diskFreeBytes === undefined
      ? ["PostgreSQL", formatBytes(status.databaseBytes), ""]
      : [
          t({ message: "Disk free", comment: "Label: free disk space" }),
          formatBytes(diskFreeBytes),
          t(
            {
              message: "database {size}",
              comment: "The size of the database, such as database 12 MiB",
            },
            { size: formatBytes(status.databaseBytes) },
          ),
        ],
  ];
  return (
    <>
      {status.storeFailing && (
        <ErrorText
          text={t("The database cannot be written. Check the disk and the server’s log.")}
        />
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
