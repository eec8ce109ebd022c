package comb.common;

/** The state of an aggregate, which one task writes and another merges into its own. */
public interface Mergeable {
  void write(Packer out);

  void merge(Unpacker in);

  /** Roughly the heap that it holds, so that Hive can flush before memory runs out. */
  long memory();
}
