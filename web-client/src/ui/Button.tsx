import type { ComponentProps } from "preact";
import { Icon, type IconName } from "./Icon";

interface Look {
  /** A screen has one "main" button, which names the next thing to do. */
  kind?: "main" | "plain" | "quiet";
  icon?: IconName;
  class?: string;
}

type ButtonProps = Look & Omit<ComponentProps<"button">, "class">;

export function Button({ kind = "plain", icon, class: more = "", children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={`button button-${kind} ${more}`} {...rest}>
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
  Pick<ComponentProps<"a">, "download" | "target" | "children"> & { href: string };

/** A link that looks like a button. `href` is relative to the page's base. */
export function LinkButton({
  kind = "plain",
  icon,
  class: more = "",
  children,
  ...rest
}: LinkProps) {
  return (
    <a class={`button button-${kind} ${more}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}
