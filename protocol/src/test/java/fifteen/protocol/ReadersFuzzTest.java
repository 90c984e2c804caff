package fifteen.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import fifteen.protocol.message.Codec;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.puzzle.BadInputException;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Notation;
import fifteen.protocol.puzzle.Size;
import fifteen.protocol.puzzle.Steps;
import fifteen.protocol.record.RaceRecord;
import fifteen.protocol.record.RecordCodec;
import fifteen.protocol.record.Verifier;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Whatever a reader is given, it returns a value that survives being written and read again, or it
 * refuses in words. A plain run replays the samples; with {@code JAZZER_FUZZ=1} Jazzer mutates
 * them.
 */
class ReadersFuzzTest {
  private static final String DURATION = "1m";

  @MethodSource
  @FuzzTest(maxDuration = DURATION)
  void codec(byte[] input) {
    String text = new String(input, UTF_8);
    check(text, Refusal.class, Codec::readClientMessage, Codec::write);
    check(text, Refusal.class, Codec::readSettings, Codec::write);
    check(text, Refusal.class, Codec::readServerMessage, m -> m.map(Codec::write).orElse(text));
  }

  static Stream<byte[]> codec() {
    return samples(
        "{'type':'join','name':'Zoë 👩‍👩‍👧','role':'player','password':'p'}",
        "{'type':'move','race':'r','seq':12,'steps':'LURD'}",
        "{'type':'settings','settings':{'board':'1 2/0 3','winsNeeded':2}}",
        "{'type':'chat','from':'m1','name':'Ana','text':'hi'}",
        "{'type':'ping','at':1.5e3}",
        "{'type':'pong','at':-0.25}",
        "{'type':'go','race':'r','seed':'s','boards':['1 2/0 3'],'players':['m1']}",
        "{'type':'progress','race':'r','players':[{'id':'m1','seq':0,'steps':'L'}]}",
        "{'type':'room','room':{'code':'c','phase':'lobby','settings':{},'members':[],'races':[]}}",
        "{'width':3,'deal':'walk','depth':9,'seed':' friday ','format':'relay'}");
  }

  @MethodSource
  @FuzzTest(maxDuration = DURATION)
  void notation(byte[] input) {
    String text = new String(input, UTF_8);
    check(text, BadInputException.class, Notation::board, Board::toString);
    check(text, BadInputException.class, Notation::steps, Steps::toString);
    check(text, BadInputException.class, Size::parse, Size::toString);
  }

  static Stream<byte[]> notation() {
    return samples(
        "1 2 3/4 5 6/7 0 8", "[[1,2],[_,3]]", "3x2:1;2;3;4;x;5", "１|２\r\n4|'03'", "r3, U l", "5×3");
  }

  @MethodSource
  @FuzzTest(maxDuration = DURATION)
  void records(byte[] input) {
    check(input, BadInputException.class, ReadersFuzzTest::readAndVerify, Codec::encode);
  }

  static Stream<byte[]> records() {
    return samples(
        """
        {'version':1,'id':'r','startedAt':'2027-01-08T19:30:00Z','seed':'friday',
         'settings':{'width':2,'height':2,'deal':'custom','timeLimitSeconds':9},'boards':['1 2/0 3'],
         'players':[{'id':'a','name':'Ana','status':'finished','place':1,'timeMs':412,'steps':'L','times':[412]},
                    {'id':'b','name':'Ben','status':'forfeit','steps':'DU','times':[5,9]}]}""",
        "{'version':2}");
  }

  private static RaceRecord readAndVerify(byte[] json) {
    try {
      RaceRecord record = RecordCodec.read(new ByteArrayInputStream(json));
      Verifier.faults(record).forEach(ReadersFuzzTest::mustBePlainWords);
      return record;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Written forms are compared, since 1E+0 and 1 are one number but not one Java value. */
  private static <I, T> void check(
      I input,
      Class<? extends BadInputException> refusal,
      Function<I, T> read,
      Function<T, I> write) {
    T value;
    try {
      value = read.apply(input);
    } catch (BadInputException refused) {
      assertThat(refused).isInstanceOf(refusal);
      mustBePlainWords(refused.getMessage());
      return;
    }
    I written = write.apply(value);
    assertThat(write.apply(read.apply(written))).isEqualTo(written);
  }

  private static void mustBePlainWords(String message) {
    assertThat(message).isNotBlank().hasSizeLessThan(1_000);
    assertThat(message.chars().anyMatch(Character::isISOControl)).as(message).isFalse();
  }

  private static Stream<byte[]> samples(String... texts) {
    return Stream.of(texts).map(text -> text.replace('\'', '"').getBytes(UTF_8));
  }
}
