package fifteen.server.http.transport;

import fifteen.protocol.puzzle.BadInputException;
import fifteen.protocol.puzzle.Text;
import inet.ipaddr.AddressStringParameters.RangeParameters;
import inet.ipaddr.IPAddress;
import inet.ipaddr.IPAddressString;
import inet.ipaddr.IPAddressStringParameters;
import java.util.Optional;

/** Reads IP addresses that are written in digits. No text can cause a DNS look-up. */
public final class Addresses {
  private static final IPAddressStringParameters PLAIN = plainForms();

  private Addresses() {}

  public static Optional<IPAddress> one(String text) {
    return Optional.ofNullable(new IPAddressString(text, PLAIN).getAddress())
        .map(address -> address.isIPv4Convertible() ? address.toIPv4() : address);
  }

  /** One address, or a CIDR range. */
  static IPAddress range(String text) {
    String[] parts = text.split("/", 2);
    return one(parts[0])
        .flatMap(address -> parts.length == 1 ? Optional.of(address) : block(address, parts[1]))
        .orElseThrow(
            () ->
                new BadInputException(
                    Text.quote(text) + " is not an address or a range such as 10.0.0.0/8."));
  }

  private static Optional<IPAddress> block(IPAddress address, String bits) {
    return bits.matches("\\d{1,3}") && Integer.parseInt(bits) <= address.getBitCount()
        ? Optional.of(address.toPrefixBlock(Integer.parseInt(bits)))
        : Optional.empty();
  }

  /** The library would also take wildcards and short forms, so that a typing error meant much. */
  private static IPAddressStringParameters plainForms() {
    var forms =
        new IPAddressStringParameters.Builder()
            .allowEmpty(false)
            .allowAll(false)
            .allowSingleSegment(false)
            .allowPrefix(false)
            .allowPrefixOnly(false)
            .allowMask(false)
            .allow_inet_aton(false)
            .setRangeOptions(RangeParameters.NO_RANGE);
    forms.getIPv4AddressParametersBuilder().allowLeadingZeros(false).allowBinary(false);
    forms.getIPv6AddressParametersBuilder().allowZone(false).allowBase85(false);
    return forms.toParams();
  }
}
