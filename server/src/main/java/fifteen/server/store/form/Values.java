package fifteen.server.store.form;

import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.Notation;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Conversions that the forms share. */
final class Values {
  private Values() {}

  static <A, B> @Nullable B ifPresent(@Nullable A value, Function<A, B> convert) {
    return value == null ? null : convert.apply(value);
  }

  static <A, B> List<B> each(List<A> values, Function<A, B> convert) {
    return values.stream().map(convert).toList();
  }

  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  static <E extends Enum<E>> E constant(Class<E> type, String word) {
    return Enum.valueOf(type, word.toUpperCase(Locale.ROOT));
  }

  static List<String> boardTexts(Course course) {
    return each(course.boards(), Board::toString);
  }

  static Course toCourse(List<String> boards) {
    return new Course(each(boards, Notation::board));
  }
}
