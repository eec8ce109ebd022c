package comb.launcher;

import comb.launcher.output.TerminalText;
import java.io.OutputStream;
import java.io.PrintStream;

/** The user's two streams: results go to {@code out}, and all else to {@code err}. */
public record Console(
    OutputStream out, PrintStream err, boolean outIsTerminal, boolean errIsTerminal) {
  private static final String CLEAR_LINE = "\r\033[K";

  /** One line, in place of any progress. */
  public void say(String line) {
    err.println((errIsTerminal ? CLEAR_LINE : "") + "comb: " + TerminalText.visible(line));
  }

  /** Shown only on a terminal, until the next line replaces it. */
  public void progress(String text) {
    if (errIsTerminal) {
      err.print(CLEAR_LINE + text);
    }
  }
}
