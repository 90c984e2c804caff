package fifteen.server.http.transport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fifteen.protocol.puzzle.BadInputException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrustedProxiesTest {
  @ParameterizedTest
  @CsvSource({
    "10.0.0.0, 10.0.0.0, 10.0.0.1",
    "10.1.2.3/8, 10.255.0.1, 11.0.0.0",
    "10.0.0.0/08, 10.0.0.1, ::a00:1",
    "0.0.0.0/0, 203.0.113.9, ::1",
    "::ffff:10.0.0.1, 10.0.0.1, 10.0.0.2",
    "::1, ::1, 127.0.0.1",
    "2001:0DB8::1/32, 2001:db8:ffff::1, 2001:db9::",
    "fe80::/10, fe80::1%1, fec0::1",
    "::/0, 2001:db8::1, 10.0.0.1"
  })
  void aRangeHoldsItsAddressesAndNoOthers(String range, String inside, String outside)
      throws UnknownHostException {
    var proxies = TrustedProxies.parse(range);
    assertThat(proxies.contains(InetAddress.getByName(inside))).isTrue();
    assertThat(proxies.contains(InetAddress.getByName(outside))).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "localhost",
        "*",
        "10.*",
        "10.0.0.*",
        "10.0.0.1-9",
        "10.1",
        "167772161",
        "010.0.0.1",
        "0x0a.0.0.1",
        "10.0.0.256",
        "10.0.0.0/",
        "/8",
        "10.0.0.0/33",
        "10.0.0.0/255.0.0.0",
        "10.0.0.0/8/8",
        "::/129",
        "[::1]",
        "fe80::1%eth0",
        "1::2::3",
        "::*"
      })
  void anythingElseIsRefused(String text) {
    assertThatThrownBy(() -> TrustedProxies.parse(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("is not an address or a range");
  }
}
