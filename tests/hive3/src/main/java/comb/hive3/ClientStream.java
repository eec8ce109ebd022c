package comb.hive3;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/**
 * A client's standard stream. Tez's master and tasks print to theirs too, which on a cluster are
 * files of their containers; in local mode those lines would end up among the rows.
 */
final class ClientStream extends PrintStream {
  private static final StackWalker STACK =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

  ClientStream(OutputStream target) {
    super(target, true, UTF_8);
  }

  @Override
  public void println(@Nullable String line) {
    if (!STACK.getCallerClass().getName().startsWith("org.apache.tez.")) {
      super.println(line);
    }
  }
}
