package fifteen.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fifteen.protocol.message.Codec;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Every public signature of a release stays. {@link #main} prints the list for a new release. */
class ReleasedApiTest {
  private static final Path RELEASED = Path.of("src/test/resources/api-1.0.txt");

  @Test
  void everyReleasedSignatureIsStillThere() throws Exception {
    var missing = new ArrayList<>(Files.readAllLines(RELEASED, UTF_8));
    assertThat(missing).isNotEmpty();
    missing.removeAll(signatures());
    assertThat(missing).as("released signatures that are gone").isEmpty();
  }

  public static void main(String[] args) throws Exception {
    signatures().forEach(System.out::println);
  }

  private static List<String> signatures()
      throws IOException, URISyntaxException, ClassNotFoundException {
    Path classes = Path.of(Codec.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    var signatures = new ArrayList<String>();
    try (Stream<Path> files = Files.walk(classes)) {
      for (Path file : files.filter(it -> it.toString().endsWith(".class")).sorted().toList()) {
        String path = classes.relativize(file).toString();
        Class<?> type = Class.forName(path.replace(".class", "").replaceAll("[/\\\\]", "."));
        if (Modifier.isPublic(type.getModifiers())) {
          signaturesOf(type)
              .map(line -> line.replaceAll("(fifteen\\.protocol|java\\.lang)\\.", ""))
              .forEach(signatures::add);
        }
      }
    }
    return signatures;
  }

  private static Stream<String> signaturesOf(Class<?> type) {
    String name = Modifier.toString(type.getModifiers()) + " " + type.getName();
    Stream<String> supertypes =
        Stream.concat(
                Stream.ofNullable(type.getGenericSuperclass()),
                Arrays.stream(type.getGenericInterfaces()))
            .map(parent -> name + " is a " + parent.getTypeName());
    Stream<String> members =
        Stream.of(
                Arrays.stream(type.getDeclaredConstructors()).map(Constructor::toGenericString),
                Arrays.stream(type.getDeclaredFields()).map(Field::toGenericString),
                Arrays.stream(type.getDeclaredMethods())
                    .filter(method -> !method.isSynthetic())
                    .map(Method::toGenericString))
            .flatMap(lines -> lines)
            .filter(line -> line.matches("(public|protected) .*"))
            // Every object has these three, whether or not its class declares them.
            .filter(
                line -> !line.matches(".*\\.(equals|hashCode|toString)\\((java.lang.Object)?\\)"));
    return Stream.of(Stream.of(name), supertypes, members.sorted()).flatMap(lines -> lines);
  }
}
