import "./clubList.css";
import type { Person } from "../model/people/person";
import { Icon } from "../ui/Icon";

/** Links to a person's clubs. */
export function ClubList({ clubs }: Pick<Person, "clubs">) {
  return (
    <ul class="club-list" aria-label="Your clubs">
      {clubs.map(({ id, name }) => (
        <li key={id}>
          <a class="button" href={`c/${id}`}>
            <Icon name="trophy" />
            <bdi class="truncate">{name}</bdi>
            <Icon name="forward" />
          </a>
        </li>
      ))}
    </ul>
  );
}
