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
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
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
  /** What macOS and Hadoop add beside the user's files. */
  private static final Pattern SKIPPED = Pattern.compile("(^|/)(\\._|__MACOSX/|_SUCCESS$)");

  private static final int ZIP_END = 0x504B0506;
  private static final int LONGEST_ZIP_END = 22 + 0xFFFF;

  final String name;

  /** How many layers lie around its members. */
  final int depth;

  /** The current file's name, without any number that tells it from an earlier namesake. */
  String unnumberedName = "";

  private final String firstName;
  private final @Nullable ZipSource zip;
  private final ArchiveInputStream<?> entries;
  private final Map<String, Integer> seen = new HashMap<>();
  private final CRC32 checksum = new CRC32();
  private @Nullable ArchiveEntry entry;

  private Archive(String name, String firstName, int depth, InputStream in, boolean isZip) {
    this.name = name;
    this.firstName = firstName;
    this.depth = depth;
    zip = isZip ? new ZipSource(in) : null;
    InputStream buffered = new BufferedInputStream(zip == null ? in : zip, 64 << 10);
    entries = isZip ? new ZipArchiveInputStream(buffered, "UTF-8", true, true) : new Tar(buffered);
  }

  /** Null if the file is no archive. See {@link Members#firstName}. */
  static @Nullable Archive open(String name, String firstName, int depth, Peeked file) {
    boolean isZip = ZipArchiveInputStream.matches(file.start, file.start.length);
    return isZip || TarArchiveInputStream.matches(file.start, file.start.length)
        ? new Archive(name, firstName, depth, file.stream, isZip)
        : null;
  }

  /** Moves to the next file, and gives its name; null after the last. */
  @Nullable String next() throws IOException {
    for (ArchiveEntry found = advance(); found != null; found = advance()) {
      String path = found.getName().replaceAll("(?<=^|/)(\\.?/)+", "");
      if (found.isDirectory() || SKIPPED.matcher(path).find()) {
        continue;
      }
      if (!entries.canReadEntryData(found)) {
        throw new CombException(name + " is encrypted, or packed in a rare way; unpack it first");
      }
      // A tar may hold two files of one name, and their lines must not be numbered as one file's.
      int count = seen.merge(path, 1, Integer::sum);
      unnumberedName = firstName + Members.SEPARATOR + path;
      return name + Members.SEPARATOR + path + (count == 1 ? "" : " (" + count + ")");
    }
    if (zip != null) {
      zip.checkEnd();
    }
    return null;
  }

  /** Whether the file is only another name for one, and has no bytes of its own. */
  boolean isLink() {
    TarArchiveEntry file = entry instanceof TarArchiveEntry ? (TarArchiveEntry) entry : null;
    return file != null && (file.isLink() || file.isSymbolicLink());
  }

  InputStream member() {
    return new CheckedInputStream(CloseShieldInputStream.wrap(entries), checksum);
  }

  /** A zip may give a member's checksum only after its bytes. */
  private @Nullable ArchiveEntry advance() throws IOException {
    ArchiveEntry last = entry;
    long bytesRead = zip == null ? 0 : ((ZipArchiveInputStream) entries).getUncompressedCount();
    entry = entries.getNextEntry();
    if (last instanceof ZipArchiveEntry
        && last.getSize() == bytesRead
        && ((ZipArchiveEntry) last).getCrc() != checksum.getValue()) {
      throw new IOException("the checksum of " + last.getName() + " is wrong");
    } else if (entry instanceof TarArchiveEntry && !((TarArchiveEntry) entry).isCheckSumOK()) {
      throw new IOException("the checksum of a member's header is wrong");
    }
    checksum.reset();
    return entry;
  }

  /** Reads on through tars that have been joined. The last must have its closing zeros. */
  private static final class Tar extends TarArchiveInputStream {
    Tar(InputStream in) {
      super(in, "UTF-8");
    }

    @Override
    protected byte @Nullable [] readRecord() throws IOException {
      byte[] record = super.readRecord();
      if (record == null) {
        throw new EOFException();
      }
      while (record != null && isEOFRecord(record)) {
        record = super.readRecord();
      }
      // A part of a record is the start of one more tar.
      if (record == null && getBytesRead() % getRecordSize() != 0) {
        throw new EOFException();
      }
      return record;
    }
  }

  /** The library takes a zip that is cut short between two members for a whole one. */
  private static final class ZipSource extends ProxyInputStream {
    private long length;
    private long zipEnd = -LONGEST_ZIP_END - 1L;
    private int lastFour;

    ZipSource(InputStream in) {
      super(in);
    }

    @Override
    public int read(byte[] target, int offset, int wanted) throws IOException {
      int count = super.read(target, offset, wanted);
      for (int i = 0; i < count; i++) {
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
      if (length - zipEnd > LONGEST_ZIP_END) {
        throw new EOFException();
      }
    }
  }
}
