import "./clubList.css";
import type { Person } from "../model/people/person";
import { Icon } from "../ui/Icon";
import { t } from "../ui/i18n";

/** Links to a person's clubs. Past the first `most`, a link to their own page stands for the rest. */
export function ClubList({
  clubs,
  most = clubs.length,
}: Pick<Person, "clubs"> & { most?: number }) {
  return (
    <ul class="club-list" aria-label={t("Your clubs")}>
      {clubs.slice(0, most).map(({ id, name }) => (
        <li key={id}>
          <a class="button" href={`c/${id}`}>
            <Icon name="trophy" />
            <bdi class="truncate">{name}</bdi>
            <Icon name="forward" />
          </a>
        </li>
      ))}
      {clubs.length > most && (
        <li>
          <a class="button" href="me">
            {t(
              { message: "{count, number} more", comment: "Link to the rest of your clubs" },
              { count: clubs.length - most },
            )}
          </a>
        </li>
      )}
    </ul>
  );
}
