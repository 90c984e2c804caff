package fifteen.protocol.record;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.JsonParserSequence;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import fifteen.protocol.message.Json;
import fifteen.protocol.puzzle.BadInputException;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Reads and writes records as JSON, as streams, since a long race makes a large one. */
public final class RecordCodec {
  /** Reads on from the record's opening brace. */
  private interface Reader {
    RaceRecord read(JsonParser parser) throws IOException;
  }

  /** Above a hundred racers at the step limit. */
  private static final long MAX_BYTES = 256L << 20;

  private static final JsonMapper JSON = Json.mapper();

  private static final ObjectReader PARTS =
      JSON.reader().without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  static {
    JsonFactory factory = JSON.getFactory();
    factory.setStreamReadConstraints(
        factory.streamReadConstraints().rebuild().maxDocumentLength(MAX_BYTES).build());
  }

  private RecordCodec() {}

  public static void write(RaceRecord record, OutputStream out) throws IOException {
    JSON.writeValue(out, record);
  }

  /** Throws {@link BadInputException} for anything but a record of a version that it knows. */
  public static RaceRecord read(InputStream in) throws IOException {
    return read(in, RecordCodec::readAnyVersion);
  }

  /**
   * Reads a record that {@link #write} wrote, with only its best racers: the first {@code
   * maxRacers} who took a step, as far as their steps together are at most {@code maxSteps}. The
   * rest of the stream is left unread.
   */
  public static RaceRecord readBest(InputStream in, int maxRacers, int maxSteps)
      throws IOException {
    return read(
        in,
        parser -> {
          ObjectNode record = JSON.createObjectNode();
          // The racers are written last.
          for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            parser.nextToken();
            if (key.equals("players")) {
              addBest(parser, record.putArray(key), maxRacers, maxSteps);
              break;
            }
            record.set(key, PARTS.readTree(parser));
          }
          JsonParser trimmed = record.traverse(JSON);
          trimmed.nextToken();
          return readAnyVersion(trimmed);
        });
  }

  private static RaceRecord read(InputStream in, Reader reader) throws IOException {
    try (JsonParser parser = JSON.createParser(in)) {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        throw notARecord("It is not a JSON object.");
      }
      return reader.read(parser);
    } catch (JsonProcessingException e) {
      throw notARecord(causeOf(e));
    } catch (CharConversionException e) {
      throw notARecord("It is not Unicode text.");
    }
  }

  private static void addBest(JsonParser parser, ArrayNode best, int maxRacers, int maxSteps)
      throws IOException {
    long steps = 0;
    while (best.size() < maxRacers && parser.nextToken() == JsonToken.START_OBJECT) {
      RaceRecord.RecordedRacer racer = PARTS.readValue(parser, RaceRecord.RecordedRacer.class);
      steps += racer.steps().length();
      if (steps > maxSteps) {
        return;
      }
      if (racer.steps().length() > 0) {
        best.addPOJO(racer);
      }
    }
  }

  /** Later versions begin with their number. Version 1 may have it anywhere. */
  private static RaceRecord readAnyVersion(JsonParser parser) throws IOException {
    var peeked = new TokenBuffer(parser);
    peeked.writeStartObject();
    int version = peekVersion(parser, peeked);
    JsonParser whole = JsonParserSequence.createFlattened(false, peeked.asParser(parser), parser);
    return switch (version) {
      case 1, 2 -> readVersion1Or2(whole);
      default -> throw unknownVersion(version);
    };
  }

  /** The first key's value if that is a version, else 1. Copies the tokens that it takes. */
  private static int peekVersion(JsonParser parser, TokenBuffer taken) throws IOException {
    boolean isFirst = "version".equals(parser.nextFieldName());
    taken.copyCurrentEvent(parser);
    if (!isFirst) {
      return 1;
    }
    parser.nextToken();
    taken.copyCurrentEvent(parser);
    return parser.hasToken(JsonToken.VALUE_NUMBER_INT) ? parser.getIntValue() : 1;
  }

  private static RaceRecord readVersion1Or2(JsonParser parser) throws IOException {
    RaceRecord record = JSON.readValue(parser, RaceRecord.class);
    if (record.version() != 1 && record.version() != 2) {
      throw unknownVersion(record.version());
    }
    return record;
  }

  private static BadInputException unknownVersion(int version) {
    return new BadInputException(
        "This release reads records of versions 1 and 2, not " + version + ".");
  }

  private static String causeOf(JsonProcessingException failure) {
    String path = failure instanceof JsonMappingException mapping ? pathOf(mapping) : "";
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof BadInputException) {
        return (path.isEmpty() ? "" : "In " + path + ": ") + cause.getMessage();
      }
      if (cause instanceof JsonParseException) {
        path = "";
      }
    }
    JsonLocation at = failure.getLocation();
    return !path.isEmpty()
        ? "The value of " + path + " is of the wrong kind."
        : "Its JSON is broken"
            + (at == null
                ? "."
                : " at line " + at.getLineNr() + ", column " + at.getColumnNr() + ".");
  }

  private static String pathOf(JsonMappingException failure) {
    return failure.getPath().stream()
        .map(
            part ->
                part.getFieldName() == null
                    ? "[" + part.getIndex() + "]"
                    : "." + part.getFieldName())
        .collect(joining())
        .replaceAll("^\\.|[^\\w.\\[\\]]", "");
  }

  private static BadInputException notARecord(String why) {
    return new BadInputException("This is not a race record. " + why);
  }
}
