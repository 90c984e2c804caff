import { t } from "../../ui/i18n";
import type { RoomView, ServerMessage } from "./wire";

/** The server's words, and the reader's for them. */
function words(english: string, translated: string): Map<string, string> {
  const own = translated.split("|");
  return new Map(english.split("|").map((word, index) => [word, own[index] ?? word]));
}

const TRAITS = words(
  "Brave|Bright|Calm|Clever|Curious|Eager|Gentle|Happy|Jolly|Kind|Lively|Lucky|Merry|Nimble|Sunny|Witty",
  t({
    message:
      "Brave|Bright|Calm|Clever|Curious|Eager|Gentle|Happy|Jolly|Kind|Lively|Lucky|Merry|Nimble|Sunny|Witty",
    comment:
      "16 different friendly adjectives, split by |, for names like Brave Badger. Each must agree with every animal of the list Badger|Bear|…, so use one gender. At most 11 letters each.",
  }),
);

const ANIMALS = words(
  "Badger|Bear|Crane|Dolphin|Finch|Gecko|Heron|Koala|Lemur|Llama|Lynx|Moose|Owl|Panda|Penguin|Puffin|Robin|Seal|Tiger|Zebra",
  t({
    message:
      "Badger|Bear|Crane|Dolphin|Finch|Gecko|Heron|Koala|Lemur|Llama|Lynx|Moose|Owl|Panda|Penguin|Puffin|Robin|Seal|Tiger|Zebra",
    comment:
      "20 different animals, split by |, for names like Brave Badger. All must have the gender of the adjectives Brave|Bright|…: swap in another animal where one has not, or is an insult. None may be a bot's (Snail|Otter|…). At most 11 letters each.",
  }),
);

const BOTS = words(
  "Snail|Otter|Fox|Hare|Falcon",
  t({
    message: "Snail|Otter|Fox|Hare|Falcon",
    comment: "The names of the 5 bots, slowest first, split by |",
  }),
);

const friendlyName = (trait: string, animal: string) =>
  t(
    {
      message: "{trait} {animal}",
      comment: "A made-up name, such as Brave Badger. Give the order, and any space between.",
    },
    { trait, animal },
    // A name is one run of text, and may be sent to the server, which takes no direction marks.
  ).replace(/\p{Bidi_Control}/gu, "");

/** Stands for a person who was forgotten, or is not known yet. */
export const SOMEONE = t({ message: "Someone", comment: "In place of a name that was taken out" });

function anyOf(list: Map<string, string>): string {
  return [...list.values()][Math.floor(Math.random() * list.size)] ?? "";
}

export const anyFriendlyName = () => friendlyName(anyOf(TRAITS), anyOf(ANIMALS));

/**
 * A name that the server gives, in the reader's language. Any other stays as it is. They are known
 * by their English, which is all that a record holds.
 */
export function translateName(name: string, bot = false): string {
  const [, first = "", second, number = ""] = /^(\w+)(?: ([A-Z]\w+))?( \d+)?$/.exec(name) ?? [];
  const [trait, animal] = [TRAITS.get(first), second && ANIMALS.get(second)];
  if (trait && animal) return friendlyName(trait, animal) + number;
  const alone = first === "Someone" ? SOMEONE : bot && BOTS.get(first);
  return alone && !second ? alone + number : name;
}

export function withOwnName<Who extends { name: string; bot?: boolean }>(who: Who): Who {
  return { ...who, name: translateName(who.name, who.bot) };
}

function roomWithOwnNames(room: RoomView): RoomView {
  const { members, races, series } = room;
  // Past results do not say who was a bot, and a person may be called Fox.
  const past = (name: string) =>
    translateName(name, !members.some((member) => member.name === name && !member.bot));
  return {
    ...room,
    members: members.map(withOwnName),
    races: races.map((race) => ({ ...race, winner: race.winner && past(race.winner) })),
    series: series && {
      ...series,
      table: series.table.map((row) => ({ ...row, name: past(row.name) })),
    },
  };
}

export function withOwnNames(message: ServerMessage): ServerMessage {
  switch (message.type) {
    case "welcome": {
      const { room, race, chat } = message;
      return {
        ...message,
        room: roomWithOwnNames(room),
        race: race && { ...race, players: race.players.map(withOwnName) },
        chat: chat?.map(withOwnName),
      };
    }
    case "room":
      return { ...message, room: roomWithOwnNames(message.room) };
    case "results":
      return { ...message, players: message.players.map(withOwnName) };
    case "chat":
      return withOwnName(message);
    default:
      return message;
  }
}
