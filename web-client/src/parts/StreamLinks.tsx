import "./streamLinks.css";
import { CopyButton } from "../ui/CopyButton";
import { useInviteBase } from "./useInviteBase";

/** The two pages for an audience, by their paths. */
export function StreamLinks({ stage, overlay }: { stage: string; overlay: string }) {
  const { base } = useInviteBase();
  const links = [
    { name: "stage", use: "For a projector or a watcher. It takes no seat.", url: base + stage },
    { name: "overlay", use: "A transparent browser source for OBS.", url: base + overlay },
  ];
  return (
    <ul class="stream-links ruled">
      {links.map(({ name, use, url }) => (
        <li key={name}>
          <p>
            <a href={url} target="_blank" rel="noopener">
              The {name}
            </a>
            <span class="muted">{use}</span>
          </p>
          <CopyButton text={url}>{`Copy ${name} link`}</CopyButton>
        </li>
      ))}
    </ul>
  );
}
