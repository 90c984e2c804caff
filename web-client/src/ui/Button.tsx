import type { ComponentProps } from "preact";
import { ignoreSecondClick } from "./doubleClick";
import { Icon, type IconName } from "./Icon";

interface Look {
  /** A screen has one "main" button, which names the next thing to do. */
  kind?: "main" | "plain" | "quiet";
  icon?: IconName;
  class?: string;
}

interface ButtonProps extends Look, Omit<ComponentProps<"button">, "class"> {
  /** For a button that is meant to be pressed fast. Any other takes a double click as one. */
  repeats?: boolean;
}

export function Button({
  kind = "plain",
  icon,
  class: more = "",
  repeats,
  children,
  ...rest
}: ButtonProps) {
  return (
    <button
      type="button"
      class={`button button-${kind} ${more}`}
      onClickCapture={repeats ? undefined : ignoreSecondClick}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { icon: IconName; label: string }) {
  const classes = `button-icon ${rest.class ?? ""}`;
  return <Button kind="quiet" aria-label={label} title={label} {...rest} class={classes} />;
}

type LinkProps = Look &
  Pick<ComponentProps<"a">, "download" | "target" | "title" | "children"> & { href: string };

/** A link that looks like a button. `href` is relative to the page's base. */
export function LinkButton({
  kind = "plain",
  icon,
  class: more = "",
  children,
  ...rest
}: LinkProps) {
  return (
    <a class={`button button-${kind} ${more}`} onClickCapture={ignoreSecondClick} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}
