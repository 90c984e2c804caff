package fifteen.server.room;

import fifteen.protocol.message.Name;
import java.util.List;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/** Names that nobody has to vet. None of the animals is a bot's. The client translates them. */
public final class FriendlyNames {
  /** Stands for a person who has asked to be forgotten. */
  public static final Name FORGOTTEN = new Name("Someone");

  static final List<String> BOTS = List.of("Snail", "Otter", "Fox", "Hare", "Falcon");
  static final List<String> TRAITS =
      List.of(
          "Brave", "Bright", "Calm", "Clever", "Curious", "Eager", "Gentle", "Happy", "Jolly",
          "Kind", "Lively", "Lucky", "Merry", "Nimble", "Sunny", "Witty");
  static final List<String> ANIMALS =
      List.of(
          "Badger", "Bear", "Crane", "Dolphin", "Finch", "Gecko", "Heron", "Koala", "Lemur",
          "Llama", "Lynx", "Moose", "Owl", "Panda", "Penguin", "Puffin", "Robin", "Seal", "Tiger",
          "Zebra");

  private FriendlyNames() {}

  /** A name that is not taken, if a few draws find one. */
  static Name draw(RandomGenerator random, Predicate<Name> taken) {
    Name name = draw(random);
    for (int tries = 0; tries < 20 && taken.test(name); tries++) {
      name = draw(random);
    }
    return name;
  }

  private static Name draw(RandomGenerator random) {
    return new Name(
        TRAITS.get(random.nextInt(TRAITS.size()))
            + " "
            + ANIMALS.get(random.nextInt(ANIMALS.size())));
  }
}
