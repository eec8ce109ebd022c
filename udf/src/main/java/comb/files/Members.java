package comb.files;

import comb.common.CombException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.commons.io.input.ProxyInputStream;

/** What one file holds once it is unpacked: itself, or the members of its archives. */
public final class Members {
  /** Between an archive's name and a member's. */
  public static final String SEPARATOR = "!/";

  private static final int MOST_LAYERS = 5;
  private static final int LONGEST_SIGNATURE = 6;
  private static final long LARGEST_AT_ANY_RATIO = 1L << 30;
  private static final int LARGEST_RATIO = 500;

  /** What the bytes of a member are. */
  public enum Kind {
    OTHER,
    LINK,
    PARQUET,
    ORC
  }

  /** The current member, which can be read until the next one is asked for. */
  public String name = "";

  public InputStream bytes;
  public Kind kind = Kind.OTHER;

  /** Whether it came out of an archive or a compressed stream. */
  public boolean wasPacked;

  private final String file;
  private final long mostBytes;
  private final Deque<Archive> archives = new ArrayDeque<>();
  private boolean hasBegun;
  private long unpackedBytes;

  /** The caller closes {@code in}. */
  public Members(String file, InputStream in, long length) {
    this.file = file;
    bytes = in;
    mostBytes = Math.max(LARGEST_AT_ANY_RATIO, LARGEST_RATIO * length);
  }

  /** False after the last. */
  public boolean next() throws IOException {
    boolean isFound = !hasBegun && unpack(file, bytes, 0);
    hasBegun = true;
    while (!isFound && !archives.isEmpty()) {
      Archive archive = archives.getFirst();
      try {
        String member = archive.next();
        if (member == null) {
          archives.removeFirst();
        } else if (archive.isLink()) {
          name = member;
          kind = Kind.LINK;
          return true;
        } else {
          isFound = unpack(member, new Unpacked(archive.member(), member), archive.depth);
        }
      } catch (IOException e) {
        throw damaged(archive.name, e);
      }
    }
    return isFound;
  }

  /** The name of the earlier member that the current one repeats, or else its own. */
  public String firstName() {
    return archives.isEmpty() ? file : archives.getFirst().unnumberedName;
  }

  /** False for an archive, whose members then come next. */
  private boolean unpack(String member, InputStream in, int depth) throws IOException {
    name = member;
    wasPacked = depth > 0;
    kind = Kind.OTHER;
    if (depth > MOST_LAYERS) {
      throw new CombException(
          name + " is packed beyond the limit of " + MOST_LAYERS + " layers; unpack it first");
    }
    Peeked peeked = new Peeked(in);
    bytes = peeked.stream;
    boolean claimsPacking = depth == 0 && Compression.isSuggestedBy(name);
    if (peeked.start.length == 0 || (!peeked.hasControls() && !claimsPacking)) {
      return true;
    }
    Archive archive = Archive.open(name, firstName(), depth + 1, peeked);
    if (archive != null) {
      archives.addFirst(archive);
      return false;
    }
    InputStream inner;
    try {
      inner = Compression.open(name, peeked);
    } catch (IOException e) {
      throw damaged(name, e);
    }
    if (inner != null) {
      return unpack(name, new Unpacked(inner, name), depth + 1);
    }
    String start = peeked.letters();
    if (start.startsWith("PAR1") || (start.startsWith("ORC") && start.indexOf(0) > 0)) {
      kind = start.startsWith("ORC") ? Kind.ORC : Kind.PARQUET;
    } else if (claimsPacking && (peeked.hasControls() || start.length() < LONGEST_SIGNATURE)) {
      throw damaged(name, new IOException("it does not start as its name promises"));
    }
    return true;
  }

  public static CombException damaged(String name, Throwable cause) {
    if (cause instanceof CombException) {
      return (CombException) cause;
    }
    String reason =
        cause instanceof EOFException ? "it ends too soon" : String.valueOf(cause.getMessage());
    String fault = "%s is damaged or cut short (%s); fetch it again";
    if (reason.contains("magic prefix: 184d2a5")) {
      fault = "%s has Zstandard's skippable frames, which are not read; unpack it first";
    } else if (reason.matches("(?s).*Required field '(encoding|codec)'.*")) {
      fault =
          "%s is Parquet with BYTE_STREAM_SPLIT, LZ4_RAW or the like, which this Hive does not read; write it again with Snappy and the default encodings";
    } else if ((reason + cause.getCause())
        .matches("(?s).*(unknown kind|Unknown compression|Kind.ZSTD).*")) {
      fault =
          "%s is ORC with a zoned time, ZSTD or the like, which this Hive does not read; write it again with plain timestamps and ZLIB";
    } else if (reason.matches("(?s).*(limit was|not yet supported).*")) {
      fault = "%s needs more than the limit of memory for unpacking (%s); unpack it first";
    }
    return new CombException(fault, name, reason);
  }

  /** Names the file in a decoder's errors, and stops one that would go on almost for ever. */
  private final class Unpacked extends ProxyInputStream {
    private final String name;

    Unpacked(InputStream in, String name) {
      super(in);
      this.name = name;
    }

    @Override
    public int read(byte[] target, int offset, int wanted) {
      try {
        return super.read(target, offset, wanted);
      } catch (IOException | RuntimeException e) {
        throw damaged(name, e);
      }
    }

    @Override
    public int read(byte[] target) {
      return read(target, 0, target.length);
    }

    @Override
    protected void afterRead(int count) {
      unpackedBytes += Math.max(0, count);
      if (unpackedBytes > mostBytes) {
        throw new CombException(
            "%s unpacks beyond the limit of 1 GB and %s times its size; unpack it first",
            file, LARGEST_RATIO);
      }
    }
  }
}
