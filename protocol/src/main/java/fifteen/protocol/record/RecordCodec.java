package fifteen.protocol.record;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import fifteen.protocol.message.Json;
import fifteen.protocol.puzzle.BadInputException;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Reads and writes records as JSON, as streams, since a long race makes a large one. */
public final class RecordCodec {
  /** Above a hundred racers at the step limit. */
  private static final long MAX_BYTES = 256L << 20;

  private static final JsonMapper JSON = Json.mapper();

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
    try (JsonParser parser = JSON.createParser(in)) {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        throw notARecord("It is not a JSON object.");
      }
      RaceRecord record = JSON.readValue(parser, RaceRecord.class);
      if (record.version() != RaceRecord.VERSION) {
        throw new BadInputException(
            "This release reads records of version "
                + RaceRecord.VERSION
                + ", not "
                + record.version()
                + ".");
      }
      return record;
    } catch (JsonProcessingException e) {
      throw notARecord(causeOf(e));
    } catch (CharConversionException e) {
      throw notARecord("It is not Unicode text.");
    }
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
