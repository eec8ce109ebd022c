package comb.files;

import comb.common.CombException;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.ArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The files in a zip or a tar, one after another. It adds the checks that the library leaves out.
 */
final class Archive {
  /** The path is from the archive's root. These are what a folder's dot files are. */
  private static final Pattern SKIPPED = Pattern.compile("(^|/)(\\.(?!\\./)|__MACOSX/|_SUCCESS$)");

  private static final int TAR_RECORD = 512;
  private static final int ZIP_END = 0x504B0506;
  private static final int LONGEST_ZIP_END = 22 + 0xFFFF;

  final String name;

  /** How many layers lie around its members. */
  final int depth;

  private final Source source;
  private final ArchiveInputStream<?> entries;
  private final Map<String, Integer> seen = new HashMap<>();
  private final CRC32 checksum = new CRC32();
  private @Nullable ArchiveEntry entry;
  private long entryBytes;

  private Archive(String name, int depth, InputStream in, boolean isZip) {
    this.name = name;
    this.depth = depth;
    source = new Source(in, isZip);
    InputStream buffered = new BufferedInputStream(source, 64 << 10);
    entries =
        isZip
            ? new ZipArchiveInputStream(buffered, "UTF-8", true, true)
            : new TarArchiveInputStream(buffered, "UTF-8");
  }

  /** Null if the file is no archive. */
  static @Nullable Archive open(String name, int depth, Peeked file) {
    boolean isZip = ZipArchiveInputStream.matches(file.start, file.start.length);
    return isZip || TarArchiveInputStream.matches(file.start, file.start.length)
        ? new Archive(name, depth, file.stream, isZip)
        : null;
  }

  /** Moves to the next file, and gives its name; null after the last. */
  @Nullable String next() throws IOException {
    for (ArchiveEntry found = advance(); found != null; found = advance()) {
      String path = found.getName().replaceFirst("^(\\.?/)+", "");
      if (found.isDirectory() || SKIPPED.matcher(path).find()) {
        continue;
      }
      if (!entries.canReadEntryData(found)) {
        throw new CombException(name + " is encrypted, or packed in a rare way; unpack it first");
      }
      // A tar may hold two files of one name, and their lines must not be numbered as one file's.
      int count = seen.merge(path, 1, Integer::sum);
      return name + Members.SEPARATOR + path + (count == 1 ? "" : " (" + count + ")");
    }
    source.checkEnd();
    return null;
  }

  InputStream member() {
    return new ProxyInputStream(
        new CheckedInputStream(CloseShieldInputStream.wrap(entries), checksum)) {
      @Override
      protected void afterRead(int count) {
        entryBytes += Math.max(0, count);
      }
    };
  }

  /** A zip may give a member's checksum only after its bytes. */
  private @Nullable ArchiveEntry advance() throws IOException {
    ArchiveEntry last = entry;
    entry = entries.getNextEntry();
    if (last instanceof ZipArchiveEntry
        && last.getSize() == entryBytes
        && ((ZipArchiveEntry) last).getCrc() != checksum.getValue()) {
      throw new IOException("the checksum of " + last.getName() + " is wrong");
    }
    checksum.reset();
    entryBytes = 0;
    return entry;
  }

  /** The library takes an archive that is cut short between two members for a whole one. */
  private static final class Source extends ProxyInputStream {
    private final boolean isZip;
    private long length;
    private long zipEnd = -LONGEST_ZIP_END - 1L;
    private int lastFour;

    Source(InputStream in, boolean isZip) {
      super(in);
      this.isZip = isZip;
    }

    @Override
    public int read(byte[] target, int offset, int wanted) throws IOException {
      int count = super.read(target, offset, wanted);
      for (int i = 0; isZip && i < count; i++) {
        lastFour = lastFour << 8 | (target[offset + i] & 0xFF);
        zipEnd = lastFour == ZIP_END ? length + i : zipEnd;
      }
      length += Math.max(0, count);
      return count;
    }

    @Override
    public long skip(long wanted) throws IOException {
      return IOUtils.skip(this, wanted);
    }

    /** Reading to the end also makes a compression around the archive check its own sum. */
    void checkEnd() throws IOException {
      skip(Long.MAX_VALUE);
      if (isZip ? length - zipEnd > LONGEST_ZIP_END : length % TAR_RECORD != 0) {
        throw new EOFException();
      }
    }
  }
}
