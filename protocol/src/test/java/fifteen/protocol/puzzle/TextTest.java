package fifteen.protocol.puzzle;

import static java.text.Normalizer.Form.NFC;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fifteen.protocol.message.Name;
import java.text.Normalizer;
import org.junit.jupiter.api.Test;

class TextTest {
  @Test
  void aLongPileOfAccentsIsNeverSorted() {
    String pile = piled(4_000);
    assertThat(Text.tidy(" " + pile + " ")).isEqualTo(pile);
    assertThatThrownBy(() -> new Name(pile)).hasMessageContaining("at most 24");
    assertThatThrownBy(() -> new Seed(pile)).hasMessageContaining("1 to 64");
  }

  @Test
  void whatCanBeValidIsStillNormalized() {
    assertThat(new Name(piled(150)).text()).isEqualTo(Normalizer.normalize(piled(150), NFC));
    assertThat(new Seed("\u03b1\u0313\u0300\u0345".repeat(64)).text())
        .isEqualTo("\u1f82".repeat(64));
    assertThat(Text.normalize("e\u0301".repeat(4_000))).isEqualTo("é".repeat(4_000));
  }

  @Test
  void namesThatLookAlikeShareAKey() {
    assertThat(new Name("Ｓtra\u200bße").key()).isEqualTo(new Name("STRASSE").key());
    assertThat(new Name("Ana").key()).isNotEqualTo(new Name("Aña").key());
  }

  /** Accents above, then accents below: the reverse of their normal order. */
  private static String piled(int ofEach) {
    return "a" + "\u0301".repeat(ofEach) + "\u0316".repeat(ofEach - 1);
  }
}
