package comb.launcher;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import org.apache.commons.lang3.StringUtils;

/**
 * The user's streams: results go to {@code out}, and all else to {@code err}. {@code columns} is
 * the terminal's width.
 */
public record Console(
    InputStream in,
    OutputStream out,
    PrintStream err,
    boolean inIsTerminal,
    boolean outIsTerminal,
    boolean errIsTerminal,
    int columns) {
  private static final String CLEAR_LINE = "\r\033[K";

  /** One line, in place of any progress. */
  public void say(String line) {
    err.println((errIsTerminal ? CLEAR_LINE : "") + "comb: " + TerminalText.visible(line));
  }

  /** Shown only on a terminal, until the next line replaces it. */
  public void progress(String text) {
    if (errIsTerminal) {
      // A line that wraps cannot be cleared, and an ending process must leave none behind.
      err.print(CLEAR_LINE + (Cleanup.isEnding() ? "" : StringUtils.left(text, columns - 1)));
    }
  }
}
