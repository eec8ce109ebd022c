package comb.launcher;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Ends the command with status 2. The message is one line with the cause and the remedy. */
public final class Failure extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Failure(String message) {
    super(message);
  }

  public Failure(String format, @Nullable Object... values) {
    this(String.format(Locale.ROOT, format, values));
  }

  /** For a file that cannot be read or written; {@code what} says which. */
  public static Failure of(String what, IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return new Failure(what + ": no such file or folder; check the path");
    }
    if (cause instanceof AccessDeniedException) {
      return new Failure(what + ": permission denied; check the path and its permissions");
    }
    return new Failure(what + ": " + cause.getMessage() + "; check the path and the free space");
  }
}
