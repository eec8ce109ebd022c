package comb.launcher.output;

import comb.launcher.TerminalText;
import java.io.IOException;
import java.io.Writer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Grep's result on a terminal: each pattern once, as a heading, and its matches in colour. */
public final class GroupedLines implements Layout {
  private static final String BOLD = "\033[1m";
  private static final String FAINT = "\033[2m";
  private static final String MATCH = "\033[1;31m";
  private static final String PLAIN = "\033[0m";

  @Override
  public void write(Rows rows, Writer out) throws IOException {
    Object heading = null;
    for (@Nullable Object[] row : rows) {
      if (!Objects.equals(row[0], heading)) {
        out.write(heading == null ? "" : "\n");
        out.write(BOLD + TerminalText.visible(String.valueOf(row[0])) + PLAIN + "\n");
        heading = row[0];
      }
      out.write("  " + FAINT + TerminalText.visible(row[1] + ":" + row[2] + ":") + PLAIN + " ");
      // The script has put these two noncharacters around each match.
      out.write(
          TerminalText.visible(String.valueOf(row[3]), "\t")
              .replace("\uFDD0", MATCH)
              .replace("\uFDD1", PLAIN));
      out.write(PLAIN + "\n");
    }
  }
}
