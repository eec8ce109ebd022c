package comb.text.pattern;

import static comb.text.pattern.Trie.IDLE;
import static comb.text.pattern.Trie.NONE;
import static comb.text.pattern.Trie.ROOT;

import comb.text.unicode.Utf8;
import comb.text.unicode.WordCharacters;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * An Aho-Corasick automaton that finds many keys in one pass over UTF-8 bytes.
 *
 * <p>The shallow nodes, where a search spends its time, have full rows in a table of bounded size.
 * Deeper ones search the trie and follow fallback links.
 *
 * <p>For whole words a mismatch inside a word falls back to {@link Trie#IDLE}, not the root. So all
 * the keys found start where a word may, and the caller checks only the one end that they share.
 *
 * <p>A state is a node's place: the offset of its row, or past the table for a node without one. A
 * step gives it marked, with all bits flipped, if a key ends there or the node has no row. So a
 * search can run on the table alone until a state is negative.
 */
final class LiteralAutomaton {
  // Bytes that are in no key share the first columns.
  private static final int OTHER_COLUMN = 0;
  private static final int OTHER_IN_WORD_COLUMN = 1;

  /** For bytes of text that {@link #mustDecode}. It leads to the same node, marked. */
  private static final int DECODE_COLUMN = 2;

  final int start;
  final int insideWord;

  final Spelling spelling;
  private final Trie trie;
  private final int[] spelledColumns = new int[256];
  final int[] textColumns;
  private final int width;
  private final int rows;
  final int[] table;
  private final int[] fallbacks;
  private final int[] firstKeys;
  private final int[] nextKeys;

  /** No key may be empty or hold a line feed. The table takes about {@code tableCells} at most. */
  LiteralAutomaton(List<String> keys, Spelling spelling, int tableCells) {
    this.spelling = spelling;
    trie = new Trie(keys.stream().map(spelling::of).toArray(byte[][]::new));
    width = assignColumns();
    textColumns = spelledColumns.clone();
    if (!spelling.isVerbatim()) {
      for (int value = 0; value < textColumns.length; value++) {
        textColumns[value] =
            value < Utf8.ASCII_LIMIT
                ? spelledColumns[Spelling.first(spelling.of(value))]
                : DECODE_COLUMN;
      }
    }
    rows = Math.min(trie.size(), Math.max(ROOT + 1, tableCells / width));
    table = new int[rows * width];
    start = place(ROOT);
    insideWord = place(IDLE);
    fallbacks = new int[trie.size()];
    firstKeys = new int[trie.size()];
    nextKeys = new int[keys.size()];
    Arrays.fill(firstKeys, NONE);
    for (int key = 0; key < nextKeys.length; key++) {
      nextKeys[key] = firstKeys[trie.nodeOf(key)];
      firstKeys[trie.nodeOf(key)] = key;
    }
    for (int value = 0; value < spelledColumns.length; value++) {
      table[spelledColumns[value]] = spelling.allowsStartAfter(value) ? start : insideWord;
    }
    table[DECODE_COLUMN] = ~insideWord;
    for (int node = ROOT; node < trie.size(); node++) {
      linkChildren(node);
    }
  }

  private int assignColumns() {
    BitSet used = trie.labelsInUse();
    int columns = DECODE_COLUMN + 1;
    for (int value = 0; value < spelledColumns.length; value++) {
      int other = spelling.allowsStartAfter(value) ? OTHER_COLUMN : OTHER_IN_WORD_COLUMN;
      spelledColumns[value] = used.get(value) ? columns++ : other;
    }

    return columns;
  }

  private void linkChildren(int node) {
    if (node < rows) {
      System.arraycopy(table, placeOf(fallbacks[node]), table, node * width, width);
      table[node * width + DECODE_COLUMN] = ~place(node);
    }
    for (int child = trie.firstChild(node); child < trie.firstChild(node + 1); child++) {
      fallbacks[child] = follow(fallbacks[node], trie.label(child));
      appendKeys(child, firstKey(fallbacks[child]));
      if (node < rows) {
        table[node * width + spelledColumns[trie.label(child)]] = arrivalAt(child);
      }
    }
  }

  private void appendKeys(int node, int shorterKeys) {
    int last = firstKeys[node];
    if (last == NONE) {
      firstKeys[node] = shorterKeys;
      return;
    }
    while (nextKeys[last] != NONE) {
      last = nextKeys[last];
    }
    nextKeys[last] = shorterKeys;
  }

  boolean hasRow(int state) {
    return placeOf(state) < table.length;
  }

  boolean mustDecode(byte value) {
    return value < 0 && !spelling.isVerbatim();
  }

  int followCharacter(int state, int codePoint) {
    int next = state;
    for (long bytes = spelling.of(codePoint);
        Spelling.hasBytes(bytes);
        bytes = Spelling.rest(bytes)) {
      next = follow(next, Spelling.first(bytes));
    }
    return next;
  }

  int follow(int state, int spelledByte) {
    int place = placeOf(state);
    while (place >= table.length) {
      int node = nodeAt(place);
      int child = trie.child(node, spelledByte);
      if (child != NONE) {
        return arrivalAt(child);
      }
      place = placeOf(fallbacks[node]);
    }
    return table[place + spelledColumns[spelledByte]];
  }

  /** Whether the keys that end just before {@code end} count, given what follows them. */
  boolean accepts(byte[] text, int end, int to) {
    if (end == to) {
      return true;
    }
    boolean splitsLineEnd = text[end - 1] == '\r' && text[end] == '\n';
    return !splitsLineEnd
        && !(spelling.wholeWords && WordCharacters.contains(Utf8.codePointAt(text, end, to)));
  }

  /** The longest key that ends in this state, or {@link Trie#NONE}. */
  int firstKey(int state) {
    return firstKeys[nodeAt(placeOf(state))];
  }

  /** The next longest key that ends wherever this one does, or {@link Trie#NONE}. */
  int nextKey(int key) {
    return nextKeys[key];
  }

  /** The state without its mark. */
  static int placeOf(int state) {
    return state < 0 ? ~state : state;
  }

  private int arrivalAt(int node) {
    return firstKeys[node] != NONE || node >= rows ? ~place(node) : place(node);
  }

  private int place(int node) {
    return node < rows ? node * width : table.length + node - rows;
  }

  private int nodeAt(int place) {
    return place < table.length ? place / width : place - table.length + rows;
  }
}
