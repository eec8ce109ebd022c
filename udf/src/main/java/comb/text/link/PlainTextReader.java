package comb.text.link;

import static comb.text.unicode.Utf8.isContinuation;

import comb.common.Decoding;

/** Decodes a stretch piece by piece, so that a huge one is never in memory twice. */
final class PlainTextReader {
  private static final int PIECE_BYTES = 1 << 15;

  private final byte[] bytes;
  private final int end;
  private int position;
  private String unread = "";

  PlainTextReader(byte[] bytes, int from, int to) {
    this.bytes = bytes;
    this.position = from;
    this.end = to;
  }

  boolean hasMore() {
    return position < end;
  }

  /** Appends the next piece, with its escapes undone and gaps for what no link can hold. */
  void read(StringBuilder plain) {
    int pieceEnd = position + Math.min(end - position, PIECE_BYTES);
    for (int extra = 0; extra < 3 && pieceEnd < end && isContinuation(bytes[pieceEnd]); extra++) {
      pieceEnd++;
    }
    String piece = Decoding.utf8(bytes, position, pieceEnd);
    String source = unread.isEmpty() ? piece : unread + piece;
    position = pieceEnd;
    // An escape may go on in the next piece.
    int limit = hasMore() ? source.length() - Unescaper.LONGEST_ESCAPE : source.length();
    unread = source.substring(new Unescaper(source, plain).copyUpTo(limit));
  }
}
