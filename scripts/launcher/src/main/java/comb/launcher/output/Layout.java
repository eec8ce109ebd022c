package comb.launcher.output;

import java.io.IOException;
import java.io.Writer;

/** One way to write a result. */
public interface Layout {
  void write(Rows rows, Writer out) throws IOException;
}
