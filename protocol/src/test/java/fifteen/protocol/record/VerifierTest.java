package fifteen.protocol.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fifteen.protocol.puzzle.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerifierTest {
  private static final String TRUE =
      """
      {'version':1,'id':'r','startedAt':'2027-01-08T19:30:00Z','seed':'friday','settings':{'width':2,'height':2},
       'boards':['3 0/2 1'],'interrupted':false,'players':[
        {'id':'a','name':'Ana','status':'finished','place':1,'timeMs':50,'steps':'URDLU','times':[10,20,30,40,50]},
        {'id':'b','name':'Ben','status':'finished','place':2,'timeMs':90,'steps':'RULDRUL','times':[9,9,9,9,9,9,90]},
        {'id':'c','name':'Cy','status':'forfeit','steps':'R','times':[7]}]}
      """;

  @Test
  void aTrueRecordHasNoFaults() throws IOException {
    assertThat(Verifier.faults(read(TRUE))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      friday             | 15パズル             | not those that the seed
      URDLU              | UUDLU               | Ana: step 2 is illegal
      URDLU              | URDLR               | Ana: the steps do not finish
      10,20              | 20,10               | step 2 goes backwards
      [7]                | []                  | 1 steps but 0 times
      'timeMs':50        | 'timeMs':49         | not that of the last step
      'place':2          | 'place':1           | places do not run
      'status':'forfeit' | 'status':'finished' | Cy: the steps do not finish
      'id':'b'           | 'id':'a'            | id of their own
      """)
  void aDoctoredRecordSaysWhatIsWrong(String from, String to, String fault) throws IOException {
    assertThat(Verifier.faults(read(TRUE.replace(from, to))))
        .anyMatch(found -> found.contains(fault));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      'version':1     | 'version':3 | and 2, not 3
      'seed':'friday' | 'x':1       | "seed" is missing
      [7]             | ['7']       | players[2].times
      'boards':       | 'boards'    | line 2
      """)
  void whatIsNoRecordIsRefusedWithItsCause(String from, String to, String cause) {
    assertThatThrownBy(() -> read(TRUE.replace(from, to)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }

  private static RaceRecord read(String json) throws IOException {
    return RecordCodec.read(new ByteArrayInputStream(json.replace('\'', '"').getBytes(UTF_8)));
  }
}
