import { post } from "../wire/http.ts";

/** A room's code, and the keys of the people who are to race in it. The first is its host. */
export interface Venue {
  code: string;
  keys: string[];
}

/** Makes that many people and a club of them, and opens its room. */
export async function openClubRoom(
  host: string,
  people: number,
): Promise<Venue & { club: string }> {
  const api = `http://${host}/api`;
  const person = async (_: unknown, index: number) =>
    (await post<{ key: string }>(`${api}/people`, { name: `Racer ${index + 1}` })).key;
  const keys = await Promise.all(Array.from({ length: people }, person));
  const [owner, ...members] = keys.map((key) => ({ "Fifteen-Key": key }));
  const { id } = await post<{ id: string }>(`${api}/clubs`, { name: "Club" }, owner);
  await Promise.all(members.map((member) => post(`${api}/clubs/${id}/members`, {}, member)));
  const { code } = await post<{ code: string }>(`${api}/clubs/${id}/room`, {}, owner);
  return { code, keys, club: id };
}
