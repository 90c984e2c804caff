package fifteen.server.http;

import fifteen.protocol.puzzle.BadInputException;
import fifteen.protocol.puzzle.Text;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One address, or a CIDR range of them. */
public final class AddressRange {
  private static final String OCTET = "(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
  private static final Pattern IPV4 = Pattern.compile(OCTET + "(\\." + OCTET + "){3}");
  private static final Pattern IPV6 = Pattern.compile("[\\p{XDigit}.]*:[\\p{XDigit}:.]+");

  private final byte[] network;
  private final int bits;

  private AddressRange(byte[] network, int bits) {
    this.network = network;
    this.bits = bits;
  }

  public static AddressRange parse(String text) {
    String[] parts = text.split("/", 2);
    byte[] network = literal(parts[0]).map(InetAddress::getAddress).orElse(null);
    if (network == null
        || (parts.length == 2
            && (!parts[1].matches("\\d{1,3}")
                || Integer.parseInt(parts[1]) > network.length * 8))) {
      throw new BadInputException(
          Text.quote(text) + " is not an address or a range such as 10.0.0.0/8.");
    }
    return new AddressRange(
        network, parts.length == 2 ? Integer.parseInt(parts[1]) : network.length * 8);
  }

  /** Reads only an address written as digits, so that no text can cause a DNS look-up. */
  static Optional<InetAddress> literal(String text) {
    try {
      return IPV4.matcher(text).matches()
          ? Optional.of(InetAddress.getByName(text))
          : IPV6.matcher(text).matches()
              ? Optional.of(InetAddress.getByName("[" + text + "]"))
              : Optional.empty();
    } catch (UnknownHostException e) {
      return Optional.empty();
    }
  }

  boolean contains(InetAddress address) {
    byte[] bytes = address.getAddress();
    return bytes.length == network.length
        && IntStream.range(0, bits)
            .allMatch(bit -> ((bytes[bit / 8] ^ network[bit / 8]) & (0x80 >> (bit % 8))) == 0);
  }
}
