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
  private static final Pattern FIELD = Pattern.compile("([!-9;-~]+):.*|[ \t].*", Pattern.DOTALL);

  /** These hold ids that only look like addresses. */
  private static final Pattern IDS =
      Pattern.compile("(?i)(.*-)?(message|content)-id|in-reply-to|references");

  /** Mailers that have copied a message leave its earlier postmarks, quoted. */
  private static final String QUOTED_POSTMARKS = "(?:>From .*\r?\n)*";

  /** A postmark, or the length of the message with which Apple's Mail starts a file. */
  private static final Pattern OPENING =
      Pattern.compile("From .*\r?\n" + QUOTED_POSTMARKS + "|(\\d{1,18}) *\n|");

  private static final Pattern NEXT_MESSAGE =
      Pattern.compile("(From (?:.*\\d:\\d\\d.*|-? *)\r?\n" + QUOTED_POSTMARKS + ")[!-9;-~]+:");

  /** In such a part, a line that ends in a space goes on in the next, and the space is no text. */
  private static final Pattern FLOWED =
      Pattern.compile("(?is)(?=.*\\bformat=\"?flowed).*\\bdelsp=\"?yes.*");

  private static final int LONGEST_POSTMARK = 512;
  private static final int MOST_NESTED = 100;

  private final String name;
  private final InputStream source;
  private final boolean isMailbox;
  private final MimeTokenStream parser = new MimeTokenStream(MimeConfig.PERMISSIVE);
  private boolean sourceEnded;
  private boolean inMessage;
  private boolean needsLineEnd;
  private boolean isFlowed;
  private int nested;

  public Mail(String name, Peeked text) throws IOException {
    this.name = name;
    Matcher opening = opening(text);
    IOUtils.skipFully(text.stream, opening.end());
    long length = opening.group(1) == null ? -1 : Long.parseLong(opening.group(1));
    source =
        new UnsynchronizedBufferedInputStream.Builder()
            .setInputStream(Pieces.first(length, text.stream))
            .setBufferSize(64 << 10)
            .get();
    isMailbox = opening.group().startsWith("From");
  }

  private static Matcher opening(Peeked text) {
    Matcher opening = OPENING.matcher(text.letters());
    opening.lookingAt();
    return opening;
  }

  /** Whether it starts with nothing but header fields, and those are a message's. */
  public static boolean starts(Peeked text) {
    String[] lines = text.letters().substring(opening(text).end()).split("\r?\n", -1);
    Set<String> names = new HashSet<>();
    // The last line may be cut short.
    for (int i = 0; i < lines.length - 1 && !lines[i].isEmpty(); i++) {
      Matcher field = FIELD.matcher(lines[i]);
      if (!field.matches()) {
        return false;
      }
      names.add(String.valueOf(field.group(1)).toLowerCase(Locale.ROOT));
    }
    String telling = "from|received|date|message-id|mime-version|content-transfer-encoding";
    return names.stream().filter(name -> name.matches(telling)).count() > 1;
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

  private InputStream piece(EntityState state) throws IOException {
    isFlowed &= state != EntityState.T_START_HEADER;
    switch (state) {
      case T_FIELD:
        String field = parser.getField().getName();
        String value =
            DecoderUtil.decodeEncodedWords(parser.getField().getBody(), DecodeMonitor.SILENT);
        isFlowed |= field.equalsIgnoreCase("Content-Type") && FLOWED.matcher(value).matches();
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
  private InputStream body(BodyDescriptor part) throws IOException {
    if (!part.getMimeType().startsWith("text/")
        && part.getTransferEncoding().matches("base64|binary")) {
      return text("");
    }
    needsLineEnd = true;
    Charset charset = CharsetUtil.lookup(part.getCharset());
    InputStream decoded = parser.getDecodedInputStream();
    if (charset != null && !charset.equals(UTF_8) && !charset.equals(US_ASCII)) {
      decoded = new Transcoder(decoded, charset);
    }
    if (!isFlowed) {
      return decoded;
    }
    // The next line starts with its quote marks, and perhaps a space that guards its text.
    String lines = new String(Contents.readSmall(name, decoded), ISO_8859_1);
    return new ByteArrayInputStream(
        lines.replaceAll("(?m)(?<!^--) \r?\n>* ?", "").getBytes(ISO_8859_1));
  }

  private static InputStream text(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }

  /** One message of a mailbox: up to the next postmark that a header field follows. */
  @SuppressWarnings("InputStreamSlowMultibyteRead") // Each byte must be looked at.
  private final class Message extends InputStream {
    private boolean ended;

    @Override
    public int read() throws IOException {
      int next = ended ? -1 : source.read();
      sourceEnded |= !ended && next < 0;
      ended = next < 0 || (next == '\n' && skipsPostmark());
      return next;
    }

    private boolean skipsPostmark() throws IOException {
      source.mark(LONGEST_POSTMARK + 1);
      byte[] ahead = source.read() == 'F' ? new byte[LONGEST_POSTMARK] : new byte[0];
      String text = "F" + new String(ahead, 0, IOUtils.read(source, ahead), ISO_8859_1);
      source.reset();
      Matcher postmark = ahead.length > 0 ? NEXT_MESSAGE.matcher(text) : null;
      return postmark != null && postmark.lookingAt() && IOUtils.skip(source, postmark.end(1)) > 0;
    }
  }
}
