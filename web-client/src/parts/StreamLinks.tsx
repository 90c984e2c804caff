import "./streamLinks.css";
import { CopyButton } from "../ui/CopyButton";
import { t } from "../ui/i18n";
import { useInviteBase } from "./useInviteBase";

/** The two pages for an audience, by their paths. */
export function StreamLinks({ stage, overlay }: { stage: string; overlay: string }) {
  const { base } = useInviteBase();
  const links = [
    {
      name: t({
        message: "The stage",
        comment: "The page that shows everyone’s boards to spectators",
      }),
      copy: t("Copy stage link"),
      use: t("For a projector or a watcher. It takes no seat."),
      url: base + stage,
    },
    {
      name: t({
        message: "The overlay",
        comment: "The page that a streamer lays over their video",
      }),
      copy: t("Copy overlay link"),
      use: t("A transparent browser source for OBS."),
      url: base + overlay,
    },
  ];
  return (
    <ul class="stream-links ruled">
      {links.map(({ name, copy, use, url }) => (
        <li key={name}>
          <p>
            <a href={url} target="_blank" rel="noopener">
              {name}
            </a>
            <span class="muted">{use}</span>
          </p>
          <CopyButton text={url}>{copy}</CopyButton>
        </li>
      ))}
    </ul>
  );
}
