package comb.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import comb.common.CombException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.UnsynchronizedBufferedInputStream;
import org.apache.james.mime4j.MimeException;
import org.apache.james.mime4j.codec.DecodeMonitor;
import org.apache.james.mime4j.codec.DecoderUtil;
import org.apache.james.mime4j.stream.BodyDescriptor;
import org.apache.james.mime4j.stream.EntityState;
import org.apache.james.mime4j.stream.MimeConfig;
import org.apache.james.mime4j.stream.MimeTokenStream;
import org.apache.james.mime4j.util.CharsetUtil;
import org.jspecify.annotations.Nullable;

/** A message or an mbox as the text that its reader would see: headers and parts, decoded. */
public final class Mail extends Pieces {
  private static final String POSTMARK = "From ";
  private static final Pattern FIELD = Pattern.compile("([!-9;-~]+):.*|[ \t].*", Pattern.DOTALL);

  /** These hold ids that only look like addresses. */
  private static final Pattern IDS =
      Pattern.compile("(?i)(.*-)?(message|content)-id|in-reply-to|references");

  private static final Pattern NEXT_MESSAGE = Pattern.compile("From .*\\d:\\d\\d.*\r?\n[!-9;-~]+:");
  private static final int LONGEST_POSTMARK = 512;
  private static final int MOST_NESTED = 100;

  private final String name;
  private final InputStream source;
  private final boolean isMailbox;
  private final MimeTokenStream parser = new MimeTokenStream(MimeConfig.PERMISSIVE);
  private boolean sourceEnded;
  private boolean inMessage;
  private boolean needsLineEnd;
  private int nested;

  public Mail(String name, Peeked text) throws IOException {
    this.name = name;
    source =
        new UnsynchronizedBufferedInputStream.Builder()
            .setInputStream(text.stream)
            .setBufferSize(64 << 10)
            .get();
    isMailbox = text.letters().startsWith(POSTMARK);
  }

  /** Whether it starts with nothing but header fields, and those are a message's. */
  public static boolean starts(Peeked text) {
    String[] lines = text.letters().split("\r?\n", -1);
    Set<String> names = new HashSet<>();
    // The last line may be cut short.
    for (int i = lines[0].startsWith(POSTMARK) ? 1 : 0;
        i < lines.length - 1 && !lines[i].isEmpty();
        i++) {
      Matcher field = FIELD.matcher(lines[i]);
      if (!field.matches()) {
        return false;
      }
      names.add(String.valueOf(field.group(1)).toLowerCase(Locale.ROOT));
    }
    return Stream.of(
                "from",
                "received",
                "date",
                "message-id",
                "mime-version",
                "content-transfer-encoding")
            .filter(names::contains)
            .count()
        > 1;
  }

  @Override
  protected @Nullable InputStream nextPiece() throws IOException {
    if (needsLineEnd) {
      needsLineEnd = false;
      return text("\n");
    }
    if (!inMessage) {
      if (sourceEnded) {
        return null;
      }
      sourceEnded = !isMailbox;
      parser.parse(isMailbox ? new Message() : source);
    }
    try {
      EntityState state = parser.next();
      inMessage = state != EntityState.T_END_OF_STREAM;
      return piece(state);
    } catch (MimeException e) {
      throw Members.damaged(name, e);
    }
  }

  private InputStream piece(EntityState state) {
    switch (state) {
      case T_FIELD:
        String field = parser.getField().getName();
        String value =
            DecoderUtil.decodeEncodedWords(parser.getField().getBody(), DecodeMonitor.SILENT);
        return text(IDS.matcher(field).matches() ? "\n" : field + ": " + value + "\n");
      case T_BODY:
        return body(parser.getBodyDescriptor());
      case T_PREAMBLE:
      case T_EPILOGUE:
        needsLineEnd = true;
        return parser.getInputStream();
      case T_START_MULTIPART:
      case T_START_MESSAGE:
        if (++nested > MOST_NESTED) {
          throw new CombException(
              name + " nests its parts beyond the limit of " + MOST_NESTED + "; leave it out");
        }
        return text("");
      case T_END_MULTIPART:
      case T_END_MESSAGE:
        nested = Math.max(0, nested - 1);
        return text("");
      default:
        return text("");
    }
  }

  /** Attachments such as pictures are left out. */
  private InputStream body(BodyDescriptor part) {
    if (!part.getMimeType().startsWith("text/")
        && part.getTransferEncoding().matches("base64|binary")) {
      return text("");
    }
    needsLineEnd = true;
    Charset charset = CharsetUtil.lookup(part.getCharset());
    InputStream decoded = parser.getDecodedInputStream();
    return charset == null || charset.equals(UTF_8) || charset.equals(US_ASCII)
        ? decoded
        : new Transcoder(decoded, charset);
  }

  private static InputStream text(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }

  /** One message of a mailbox: from its postmark to the next that a header field follows. */
  @SuppressWarnings("InputStreamSlowMultibyteRead") // Each byte must be looked at.
  private final class Message extends InputStream {
    private boolean ended;

    Message() throws IOException {
      for (int next = 0; next != '\n' && next >= 0; ) {
        next = source.read();
      }
    }

    @Override
    public int read() throws IOException {
      int next = ended ? -1 : source.read();
      sourceEnded |= !ended && next < 0;
      ended = next < 0 || (next == '\n' && isAtPostmark());
      return next;
    }

    private boolean isAtPostmark() throws IOException {
      source.mark(LONGEST_POSTMARK + 1);
      byte[] ahead = source.read() == 'F' ? new byte[LONGEST_POSTMARK] : new byte[0];
      String text = "F" + new String(ahead, 0, IOUtils.read(source, ahead), ISO_8859_1);
      source.reset();
      return ahead.length > 0 && NEXT_MESSAGE.matcher(text).lookingAt();
    }
  }
}
