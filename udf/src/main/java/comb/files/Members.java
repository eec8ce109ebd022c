package comb.files;

import comb.common.CombException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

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

  /** It can be read until the next one is asked for. */
  public static final class Member {
    public final String name;
    public final InputStream bytes;
    public final Kind kind;

    /** Whether it came out of an archive or a compressed stream. */
    public final boolean wasPacked;

    Member(String name, InputStream bytes, Kind kind, boolean wasPacked) {
      this.name = name;
      this.bytes = bytes;
      this.kind = kind;
      this.wasPacked = wasPacked;
    }
  }

  private final String file;
  private final long mostBytes;
  private final Deque<Archive> archives = new ArrayDeque<>();
  private @Nullable InputStream unread;
  private long unpackedBytes;

  /** The caller closes {@code in}. */
  public Members(String file, InputStream in, long length) {
    this.file = file;
    unread = in;
    mostBytes = Math.max(LARGEST_AT_ANY_RATIO, LARGEST_RATIO * length);
  }

  /** Null after the last. */
  public @Nullable Member next() throws IOException {
    Member member = unread == null ? null : unpack(file, unread, 0);
    unread = null;
    while (member == null && !archives.isEmpty()) {
      Archive archive = archives.getFirst();
      try {
        String name = archive.next();
        if (name == null) {
          archives.removeFirst();
        } else if (archive.isLink()) {
          member = new Member(name, archive.member(), Kind.LINK, true);
        } else {
          member = unpack(name, new Unpacked(archive.member(), name), archive.depth);
        }
      } catch (IOException e) {
        throw damaged(archive.name, e);
      }
    }
    return member;
  }

  /** Null for an archive, whose members then come next. */
  private @Nullable Member unpack(String name, InputStream in, int depth) throws IOException {
    if (depth > MOST_LAYERS) {
      throw new CombException(
          name + " is packed beyond the limit of " + MOST_LAYERS + " layers; unpack it first");
    }
    Peeked peeked = new Peeked(in);
    boolean claimsPacking = depth == 0 && Compression.isSuggestedBy(name);
    if (peeked.start.length == 0 || (!peeked.hasControls() && !claimsPacking)) {
      return new Member(name, peeked.stream, Kind.OTHER, depth > 0);
    }
    Archive archive = Archive.open(name, depth + 1, peeked);
    if (archive != null) {
      archives.addFirst(archive);
      return null;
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
    Kind kind =
        start.startsWith("PAR1")
            ? Kind.PARQUET
            : start.startsWith("ORC") && start.indexOf(0) > 0 ? Kind.ORC : Kind.OTHER;
    if (kind == Kind.OTHER
        && claimsPacking
        && (peeked.hasControls() || start.length() < LONGEST_SIGNATURE)) {
      throw damaged(name, new IOException("it does not start as its name promises"));
    }
    return new Member(name, peeked.stream, kind, depth > 0);
  }

  public static CombException damaged(String name, Exception cause) {
    if (cause instanceof CombException) {
      return (CombException) cause;
    }
    String reason =
        cause instanceof EOFException ? "it ends too soon" : String.valueOf(cause.getMessage());
    return new CombException(
        reason.matches("(?s).*(limit was|not yet supported).*")
            ? name
                + " needs more than the limit of memory for unpacking ("
                + reason
                + "); unpack it first"
            : name + " is damaged or cut short (" + reason + "); fetch it again");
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
            file
                + " unpacks beyond the limit of 1 GB and "
                + LARGEST_RATIO
                + " times its size; unpack it first");
      }
    }
  }
}
