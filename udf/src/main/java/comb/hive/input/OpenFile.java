package comb.hive.input;

import comb.common.CombException;
import comb.delimited.Columns;
import comb.files.Contents;
import comb.files.Mail;
import comb.files.Members;
import comb.files.Peeked;
import comb.hive.support.Task;
import comb.script.Figure;
import comb.typed.JsonLines;
import comb.typed.Records;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.NullInputStream;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** The texts in one of the user's files, each as UTF-8, whatever its bytes are. */
final class OpenFile implements Closeable {
  private static final int MOST_LISTED = 20;

  /** Words in quotes may go on for several lines, and a task cannot tell that from their middle. */
  private static final Pattern QUOTED_WORDS = Pattern.compile("[,;]\"[^\"]*[A-Za-z][.,!?]?\\s");

  /** The current text, which can be read until the next is asked for. */
  String name = "";

  InputStream text = new NullInputStream();

  /** Of a typed file, in place of the text. */
  @Nullable Records records;

  /** If the text may be cut for several tasks: the length of the mark before it in the file. */
  @Nullable Integer verbatimFrom;

  /** Whether nothing has said what its charset is. */
  boolean isUndeclared;

  boolean decodesMail;

  /** Is told of each binary file and link, with the reason. */
  BiConsumer<Figure, String> skipped = (figure, reason) -> {};

  private final InputFile file;
  private final @Nullable Columns columns;
  private final Configuration conf;
  private final InputStream in;
  final Members members;
  private @Nullable List<String> listing;
  private boolean hasChosen;

  /** Without {@code columns}, it looks for lines of any text, and skips binary files. */
  OpenFile(InputFile file, @Nullable Columns columns, Configuration conf) throws IOException {
    this.file = file;
    this.columns = columns;
    this.conf = conf;
    in = file.open(conf, 0);
    members = new Members(file.name, in, file.length);
  }

  /** False after the last. */
  boolean next() throws IOException {
    while (members.next()) {
      name = members.name;
      records = null;
      verbatimFrom = null;
      if (members.kind == Members.Kind.LINK) {
        if (file.member == null || isChosen()) {
          skipped.accept(Figure.LINKS, name + " is a link to another file");
        }
      } else if (isChosen()) {
        hasChosen = true;
        if (members.kind == Members.Kind.OTHER ? openText() : openTyped()) {
          return true;
        }
      }
    }
    if (file.member != null && !hasChosen) {
      throw new CombException(
          "%s has no member %s; it holds %s",
          file.name, CombException.quote(file.member), listed());
    }
    return false;
  }

  private boolean isChosen() throws IOException {
    if (file.member != null) {
      String chosen = file.name + Members.SEPARATOR + file.member;
      String first = members.firstName();
      // A search of a folder shows both under their own names, but ratings would be mixed.
      if (!first.equals(name) && isIn(chosen, first) && (columns != null || !isIn(chosen, name))) {
        throw new CombException(
            "%s is in its archive more than once; unpack it, and give the file that you mean",
            first);
      }
      return isIn(chosen, name);
    }
    if (columns == null || name.equals(file.name)) {
      return true;
    }
    List<String> names = names();
    if (names.contains(file.name + Members.SEPARATOR + "[Content_Types].xml")) {
      throw new CombException(file.name + " is a workbook or a document; save it as CSV");
    }
    if (names.size() > 1) {
      throw new CombException(file.name + " holds several files; name one of them: " + listed());
    }
    return names.contains(name);
  }

  private boolean isIn(String chosen, String member) {
    return member.startsWith(chosen)
        && (chosen.endsWith("/") || member.substring(chosen.length()).matches("(?s)(!?/.*)?"))
        && !isHidden(member, chosen.length() - 1);
  }

  /** Texts are searched wherever they lie, but ratings leave out what a folder would. */
  private boolean isHidden(String name, int from) {
    return columns != null
        && Arrays.stream(name.substring(from).split("/"))
            .skip(1)
            .anyMatch(part -> FileFinder.SKIPPED.matcher(part).matches());
  }

  /** Reads the file again, for one name more than a message lists. Hidden ones come only alone. */
  private List<String> names() throws IOException {
    if (listing != null) {
      return listing;
    }
    try (InputStream again = file.open(conf, 0)) {
      Members all = new Members(file.name, again, file.length);
      List<String> names = new ArrayList<>();
      List<String> hidden = new ArrayList<>();
      while (names.size() <= MOST_LISTED && all.next()) {
        if (all.kind != Members.Kind.LINK) {
          (isHidden(all.name, file.name.length()) ? hidden : names).add(all.name);
        }
      }
      listing = names.isEmpty() ? hidden : names;
      return listing;
    }
  }

  private String listed() throws IOException {
    String more = names().size() > MOST_LISTED ? " and more" : "";
    return names().stream().limit(MOST_LISTED).collect(Collectors.joining(", ")) + more;
  }

  private boolean openText() throws IOException {
    Contents contents = new Contents(members.bytes, Contents.charset(file.encoding));
    Peeked peeked = new Peeked(contents.text);
    text = peeked.stream;
    isUndeclared = file.encoding == null && contents.skipped == 0;
    if (columns == null && peeked.isBinary()) {
      return skip(
          " is a binary file; if it is UTF-16 without a byte-order mark, give --encoding UTF-16LE or UTF-16BE");
    } else if (columns != null && JsonLines.starts(peeked)) {
      records = new JsonLines(name, text, columns.option, Task.workers(conf));
      records.choose(columns);
    } else if (decodesMail && Mail.starts(peeked)) {
      text = new Mail(name, peeked);
    } else if (columns == null || !QUOTED_WORDS.matcher(peeked.letters()).find()) {
      verbatimFrom = contents.isVerbatim && !members.wasPacked ? contents.skipped : null;
    }
    return true;
  }

  private boolean openTyped() {
    boolean isOrc = members.kind == Members.Kind.ORC;
    String format = isOrc ? "ORC" : "Parquet";
    if (columns == null) {
      return skip(" is " + format + ", not text; make a table over its folder, and give --table");
    } else if (members.wasPacked) {
      throw new CombException(
          "%s is %s, which cannot be read while it is packed; unpack it first", name, format);
    }
    try {
      records = isOrc ? new OrcRows(file, conf) : new ParquetRows(file, conf);
    } catch (IOException | RuntimeException e) {
      throw Members.damaged(name, e);
    }
    records.choose(columns);
    return true;
  }

  private boolean skip(String reason) {
    String asked = file.member == null ? file.name : file.name + Members.SEPARATOR + file.member;
    if (file.isNamed && name.equals(asked)) {
      throw new CombException(name + reason);
    }
    skipped.accept(Figure.SKIPPED, name + reason);
    return false;
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(records, in);
  }
}
