package fifteen.server.store;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import fifteen.protocol.message.Json;
import fifteen.protocol.message.Name;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Copies a record's JSON with one racer's name replaced, holding only a token at a time. */
final class Redaction {
  private static final JsonFactory JSON = Json.mapper().getFactory();

  private Redaction() {}

  /** False if the record has no such racer. A racer's id is written before their name. */
  static boolean copy(InputStream in, OutputStream out, String racer, Name name)
      throws IOException {
    boolean found = false;
    try (JsonParser from = JSON.createParser(in);
        JsonGenerator to = JSON.createGenerator(out)) {
      String current = "";
      while (from.nextToken() != null) {
        String field = racersField(from);
        if (field.equals("id")) {
          current = from.getText();
        }
        if (field.equals("name") && current.equals(racer)) {
          to.writeString(name.text());
          found = true;
        } else {
          to.copyCurrentEvent(from);
        }
      }
    }
    return found;
  }

  /** The key of the text at hand if it belongs to a racer, else nothing. */
  private static String racersField(JsonParser json) throws IOException {
    JsonStreamContext at = json.getParsingContext();
    return json.hasToken(JsonToken.VALUE_STRING)
            && at.inObject()
            && at.getParent().inArray()
            && "players".equals(at.getParent().getParent().getCurrentName())
        ? json.currentName()
        : "";
  }
}
