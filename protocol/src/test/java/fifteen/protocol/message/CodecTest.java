package fifteen.protocol.message;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import fifteen.protocol.puzzle.Steps;
import fifteen.protocol.reason.Reason;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CodecTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'type':'join','name':'Ana','role':'spectator','password':'x'}",
        "{'type':'join','token':'t'}",
        "{'type':'ready','ready':true}",
        "{'type':'role','role':'player'}",
        "{'type':'settings','settings':{'width':3,'seed':'friday','format':'relay'}}",
        "{'type':'start'}",
        "{'type':'stop'}",
        "{'type':'move','race':'r','seq':4,'steps':'UL'}",
        "{'type':'move','race':'r','seq':4,'steps':'UL','at':1250}",
        "{'type':'settings','settings':{'lagCreditMs':0}}",
        "{'type':'forfeit'}",
        "{'type':'leave'}",
        "{'type':'kick','id':'m2'}",
        "{'type':'chat','text':' <b>gg</b> '}",
        "{'type':'addBot','level':3}",
        "{'type':'ping','at':1798177200000.25}"
      })
  void aClientMessageIsWrittenAsItWasRead(String text) {
    assertThat(Codec.write(Codec.readClientMessage(json(text)))).isEqualTo(json(text));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      ['start']                                        | BAD_MESSAGE  | JSON object
      {'type':'start','type':'stop'}                   | BAD_MESSAGE  | each key once
      {'type':'dance'}                                 | BAD_MESSAGE  | dance
      {'type':'ready','ready':1}                       | BAD_MESSAGE  | ready
      {'type':'move','race':'r','seq':'0','steps':'U'} | BAD_MESSAGE  | seq
      {'type':'move','race':'r','seq':0,'steps':'u'}   | BAD_MESSAGE  | not a step
      {'type':'addBot','level':6}                      | BAD_MESSAGE  | 1 to 5
      {'type':'chat','text':' '}                       | BAD_MESSAGE  | 1 to 500
      {'type':'join','name':' '}                       | BAD_NAME     | can see
      {'type':'settings','settings':{'width':4.5}}     | BAD_SETTINGS | width
      {'type':'settings','settings':{'seed':null}}     | BAD_SETTINGS | seed
      {'type':'settings','settings':{'colour':1}}      | BAD_SETTINGS | colour
      """)
  void aRefusalNamesItsCause(String text, ErrorCode code, String cause) {
    Refusal refusal =
        catchThrowableOfType(Refusal.class, () -> Codec.readClientMessage(json(text)));
    assertThat(refusal.code()).isEqualTo(code);
    assertThat(refusal).hasMessageContaining(cause);
  }

  @Test
  void aMoveIsTheSameInAnySpellingAndHasTheSameLimits() {
    String usual = json("{'type':'move','race':'r','seq':%s,'steps':'%s'}");
    assertThat(Codec.readClientMessage(usual.formatted(40, "UL")))
        .isEqualTo(
            Codec.readClientMessage(json("{'steps':'UL', 'seq':40, 'race':'r', 'type':'move'}")));
    for (String bad :
        List.of(
            usual.formatted("04", "U"),
            usual.formatted(1L << 31, "U"),
            usual.formatted(0, ""),
            usual.formatted(0, "U".repeat(1001)))) {
      assertThatThrownBy(() -> Codec.readClientMessage(bad)).isInstanceOf(Refusal.class);
    }
  }

  @ParameterizedTest
  @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,false"})
  void aBodyIsReadInAnyEncodingOfJson(Charset charset, boolean marked) {
    byte[] body = ((marked ? "\uFEFF" : "") + json("{'password':'café 🧩'}")).getBytes(charset);
    assertThat(Codec.readText(body, "password")).isEqualTo("café 🧩");
    assertThat(Codec.readSettings(body).password()).isEqualTo("café 🧩");
  }

  @Test
  void aMessageMayBeginWithAByteOrderMarkAndABodyMayBeBlank() {
    assertThat(Codec.readClientMessage(json("\uFEFF{'type':'start'}")))
        .isEqualTo(new ClientMessage.Start());
    assertThat(Codec.readSettings(new byte[0])).isEqualTo(SettingsChange.NONE);
    assertThat(Codec.readSettings(new byte[] {' ', '\r', '\n'})).isEqualTo(SettingsChange.NONE);
  }

  @ParameterizedTest
  @CsvSource({"1250.9,1250", "-3,0", "1798177200000,2147483647", "1e999999999,2147483647"})
  void aMovesOwnTimeIsAnyNumber(String given, int at) {
    String move = json("{'type':'move','race':'r','seq':0,'steps':'U','at':" + given + "}");
    assertThat(Codec.readClientMessage(move))
        .isEqualTo(new ClientMessage.Move("r", 0, new Steps("U"), at));
  }

  @Test
  void aReleasedServersMessagesAreReadWithoutFairTime() {
    assertThat(
            Codec.readServerMessage(
                json("{'type':'finished','race':'r','player':'m','place':1,'timeMs':9}")))
        .contains(new ServerMessage.Finished("r", "m", 1, 9, null));
    assertThat(Codec.readServerMessage(json("{'type':'results','race':'r','players':[]}")))
        .contains(new ServerMessage.Results("r", null, List.of(), null, false));
    assertThat(Codec.write(new ServerMessage.Pong(7))).isEqualTo(json("{'type':'pong','at':7}"));
  }

  @Test
  void whatALaterReleaseAddsIsPassedOver() {
    assertThat(Codec.readClientMessage(json("{'type':'start','flourish':true}")))
        .isEqualTo(new ClientMessage.Start());
    assertThat(Codec.readServerMessage(json("{'type':'fireworks'}"))).isEmpty();
    assertThat(
            Codec.readServerMessage(
                json("{'type':'error','code':'too_shiny','message':'m','more':1}")))
        .contains(new ServerMessage.Failure(ErrorCode.OTHER, "m"));
  }

  @Test
  void aFailureNamesItsSentenceAndItsBlanks() {
    var failure = new Refusal(ErrorCode.OWNS_CLUB, Reason.OWNS_CLUB, "$1 {club}").toMessage();
    String written =
        "{'type':'error','code':'owns_club',"
            + "'message':'You own the club $1 {club}. Hand it over or delete it first.',"
            + "'reason':'owns_club','values':{'club':'$1 {club}'}}";
    assertThat(Codec.write(failure)).isEqualTo(json(written));
    assertThat(Codec.readServerMessage(json(written))).contains(failure);
    assertThat(Codec.readServerMessage(json(written.replace("'reason':'", "'reason':'later_"))))
        .contains(
            new ServerMessage.Failure(
                failure.code(), failure.message(), Reason.OTHER, failure.values()));
  }

  @Test
  void secretsStayOutOfToString() {
    assertThat(
            Codec.readClientMessage(json("{'type':'join','name':'Ana','password':'sesame'}"))
                .toString())
        .doesNotContain("sesame");
    assertThat(Codec.readSettings(json("{'password':'sesame'}")).toString())
        .doesNotContain("sesame");
  }

  @Test
  void aNumberedNameStaysWithinTheLimit() {
    assertThat(new Name("x".repeat(24)).numbered(12)).hasToString("x".repeat(21) + " 12");
    assertThat(new Name("Straße").looksLike(new Name("STRASSE"))).isTrue();
  }

  private static String json(String text) {
    return text.replace('\'', '"');
  }
}
