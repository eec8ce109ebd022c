package comb.files;

import comb.common.CombException;
import java.io.InputStream;
import org.apache.commons.io.input.ProxyInputStream;

/**
 * Fails if a file ends before the length that it was listed with. A log may grow, but not shrink.
 */
public final class WholeStream extends ProxyInputStream {
  private final String name;
  private long missing;

  /** {@code expected} is the bytes from the stream's start to the file's listed end. */
  public WholeStream(InputStream in, String name, long expected) {
    super(in);
    this.name = name;
    missing = expected;
  }

  @Override
  protected void afterRead(int count) {
    if (count < 0 && missing > 0) {
      throw shrank(name);
    }
    missing -= Math.max(0, count);
  }

  public static CombException shrank(String name) {
    return new CombException(
        name
            + " was cut short while the job was running; run it again once nothing writes the file");
  }
}
