package comb.hive.input;

import comb.common.CombException;
import comb.files.Contents;
import comb.files.JsonLines;
import comb.files.Mail;
import comb.files.Members;
import comb.files.Peeked;
import comb.files.RowText;
import comb.hive.support.Task;
import comb.script.Figure;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** The texts in one of the user's files, each as UTF-8, whatever its bytes are. */
final class OpenFile implements Closeable {
  private static final int MOST_LISTED = 20;

  /** One text. It can be read until the next is asked for. */
  static final class Text {
    final String name;
    final InputStream stream;

    /** Null unless the text is the file's own bytes after a mark of this length. */
    final @Nullable Integer verbatimFrom;

    /** Whether nothing has said what its charset is. */
    final boolean isUndeclared;

    Text(String name, InputStream stream, @Nullable Integer verbatimFrom, boolean isUndeclared) {
      this.name = name;
      this.stream = stream;
      this.verbatimFrom = verbatimFrom;
      this.isUndeclared = isUndeclared;
    }
  }

  private final InputFile file;
  private final Wanted wanted;
  private final Configuration conf;
  private final BiConsumer<Figure, String> skipped;
  private final InputStream in;
  private final Members members;
  private @Nullable RowText rows;
  private @Nullable List<String> listing;
  private boolean hasChosen;
  private boolean isPacked;

  /** {@code skipped} is told of each binary file and link, with the reason. */
  OpenFile(InputFile file, Wanted wanted, Configuration conf, BiConsumer<Figure, String> skipped)
      throws IOException {
    this.file = file;
    this.wanted = wanted;
    this.conf = conf;
    this.skipped = skipped;
    in = file.open(conf, 0);
    members = new Members(file.name, in, file.length);
  }

  /** Null after the last. */
  @Nullable Text next() throws IOException {
    for (Members.Member member = members.next(); member != null; member = members.next()) {
      if (member.kind == Members.Kind.LINK) {
        if (file.member == null || isChosen(member.name)) {
          skipped.accept(Figure.LINKS, member.name + " is a link to another file");
        }
      } else if (isChosen(member.name)) {
        hasChosen = true;
        isPacked = member.wasPacked;
        Text text = member.kind == Members.Kind.OTHER ? text(member) : columns(member);
        if (text != null) {
          return text;
        }
      }
    }
    if (file.member != null && !hasChosen) {
      throw new CombException(
          file.name
              + " has no member "
              + CombException.quote(file.member)
              + "; it holds "
              + listed(names()));
    }
    return null;
  }

  private boolean isChosen(String name) throws IOException {
    if (file.member != null) {
      String chosen = file.name + Members.SEPARATOR + file.member;
      return name.startsWith(chosen)
          && (chosen.endsWith("/") || name.substring(chosen.length()).matches("(?s)(!?/.*)?"))
          && !isHidden(name, chosen.length() - 1);
    }
    List<String> names =
        wanted.columns == null || name.equals(file.name) ? Collections.emptyList() : names();
    if (names.contains(file.name + Members.SEPARATOR + "[Content_Types].xml")) {
      throw new CombException(file.name + " is a workbook or a document; save it as CSV");
    }
    if (names.size() > 1) {
      throw new CombException(
          file.name + " holds several files; name one of them: " + listed(names));
    }
    return names.isEmpty() || names.contains(name);
  }

  /** Texts are searched wherever they lie, but a dot file beside ratings is seldom more of them. */
  private boolean isHidden(String name, int from) {
    return wanted.columns != null && name.indexOf("/.", from) >= 0;
  }

  /**
   * Reads the file a second time, up to one name more than a message lists. Hidden ones come only
   * alone.
   */
  private List<String> names() throws IOException {
    if (listing == null) {
      listing = list();
    }
    return listing;
  }

  private List<String> list() throws IOException {
    try (InputStream again = file.open(conf, 0)) {
      Members all = new Members(file.name, again, file.length);
      List<String> names = new ArrayList<>();
      List<String> hidden = new ArrayList<>();
      for (Members.Member member = all.next();
          member != null && names.size() <= MOST_LISTED;
          member = all.next()) {
        if (member.kind != Members.Kind.LINK) {
          (isHidden(member.name, file.name.length()) ? hidden : names).add(member.name);
        }
      }
      return names.isEmpty() ? hidden : names;
    }
  }

  private static String listed(List<String> names) {
    return names.stream()
        .limit(MOST_LISTED)
        .collect(Collectors.joining(", ", "", names.size() > MOST_LISTED ? " and more" : ""));
  }

  private @Nullable Text text(Members.Member member) throws IOException {
    Contents contents = new Contents(member.bytes, file.encoding);
    Peeked text = new Peeked(contents.text);
    if (wanted.columns == null && text.isBinary()) {
      skip(
          member,
          " is a binary file; if it is UTF-16 without a byte-order mark, give --encoding UTF-16LE or UTF-16BE");
      return null;
    } else if (wanted.columns != null && JsonLines.starts(text)) {
      return new Text(
          member.name,
          new JsonLines(member.name, text.stream, wanted.columns, Task.workers(conf)),
          null,
          false);
    } else if (wanted.decodesMail && Mail.starts(text)) {
      return new Text(member.name, new Mail(member.name, text), null, false);
    }
    return new Text(
        member.name,
        text.stream,
        contents.isVerbatim && !member.wasPacked ? contents.skipped : null,
        file.encoding == null && contents.skipped == 0);
  }

  private @Nullable Text columns(Members.Member member) {
    boolean isOrc = member.kind == Members.Kind.ORC;
    String format = isOrc ? "ORC" : "Parquet";
    if (wanted.columns == null) {
      skip(member, " is " + format + ", not text; make a table over its folder, and give --table");
      return null;
    } else if (member.wasPacked) {
      throw new CombException(
          member.name
              + " is "
              + format
              + ", which cannot be read while it is packed; unpack it first");
    }
    try {
      rows =
          isOrc
              ? new OrcRows(file, wanted.columns, conf)
              : new ParquetRows(file, wanted.columns, conf);
      return new Text(member.name, rows, null, false);
    } catch (IOException | RuntimeException e) {
      throw Members.damaged(member.name, e);
    }
  }

  private void skip(Members.Member member, String reason) {
    if (file.isNamed
        && member.name.equals(
            file.member == null ? file.name : file.name + Members.SEPARATOR + file.member)) {
      throw new CombException(member.name + reason);
    }
    skipped.accept(Figure.SKIPPED, member.name + reason);
  }

  /** Of the last text. */
  boolean isPacked() {
    return isPacked;
  }

  /** Of a Parquet or ORC file whose text has been asked for; otherwise 0. */
  long rows() {
    return rows == null ? 0 : rows.rows();
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(rows, in);
  }
}
