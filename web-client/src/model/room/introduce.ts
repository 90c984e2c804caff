import { rename } from "../people/account";
import { ensurePerson, loadPerson, PATIENCE_MS } from "../people/person";

/**
 * Makes this browser a person before it makes or joins a room, since both go by its cookie. It
 * never fails. Until a club knows them by a name, a person goes by the last one that they gave.
 */
export async function introduce(name: string): Promise<void> {
  const me = await ensurePerson(name);
  if (!me || me.name === name || me.clubs.length > 0) return;
  rename(name)
    .then(loadPerson)
    .catch(() => {});
}

/** Brings `person` up to date if the server answers soon. A room never waits long for that. */
export function refreshPerson(): Promise<unknown> {
  const patience = new Promise((done) => setTimeout(done, PATIENCE_MS));
  return Promise.race([loadPerson().catch(() => {}), patience]);
}
