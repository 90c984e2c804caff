package fifteen.bench;

import java.util.Locale;

/** Prints a Markdown table a row at a time, since rows can be minutes apart. */
final class Table {
  private final String rowFormat;

  Table(String headings, String rowFormat) {
    this.rowFormat = rowFormat;
    System.out.printf("%n| %s |%n", headings);
    System.out.println("|---".repeat(headings.split("\\|", -1).length) + "|");
  }

  void row(Object... values) {
    System.out.println("| " + String.format(Locale.ROOT, rowFormat, values) + " |");
  }
}
