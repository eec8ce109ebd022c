package comb.text.pattern;

import comb.common.ByteScanner;
import comb.text.unicode.Utf8;
import java.util.Arrays;

/**
 * Runs the literal automaton over a block of text, and notes where keys end.
 *
 * <p>Each step waits for the table load of the step before. A line feed resets the automaton, so
 * the block is cut at line starts into four lanes, walked in turn, whose loads overlap.
 */
final class BlockWalker {
  private static final int BLOCK_BYTES = 128 << 10;

  /** In the order of the text. */
  final Lane[] lanes = {new Lane(), new Lane(), new Lane(), new Lane()};

  /** The state after the last block. */
  int state;

  private final LiteralAutomaton automaton;

  /** A stretch of the block. */
  static final class Lane {
    /** In pairs: the offset just past a key, and the longest key that ends there. */
    int[] hits = new int[16];

    int size;
    private int next;
    private int end;
    private int state;

    private void note(int key) {
      if (size == hits.length) {
        hits = Arrays.copyOf(hits, 2 * size);
      }
      hits[size++] = next;
      hits[size++] = key;
    }
  }

  BlockWalker(LiteralAutomaton automaton) {
    this.automaton = automaton;
  }

  /** Walks on from {@link #state} through some of {@code text[from, to)}; gives how far it got. */
  int walk(ByteScanner text, int from, int to) {
    int end = from + Math.min(BLOCK_BYTES, to - from);
    cutIntoLanes(text, from, end);
    leaveTable(lanes[0], text.array, to);
    for (int steps = shortestLane(); steps > 0; steps = shortestLane()) {
      walkTogether(text.array, steps);
      for (Lane lane : lanes) {
        if (lane.state < 0) {
          attend(lane, text.array, to);
        }
      }
    }
    int reached = from;
    for (Lane lane : lanes) {
      while (lane.next < lane.end) {
        walkAlone(lane, text.array);
        if (lane.state < 0) {
          attend(lane, text.array, to);
        }
      }
      // The last lanes may be empty, and the one before them may run on to finish a character.
      if (lane.next > reached) {
        reached = lane.next;
        state = lane.state;
      }
    }
    return reached;
  }

  private void cutIntoLanes(ByteScanner text, int from, int to) {
    int cut = from;
    for (int i = 0; i < lanes.length; i++) {
      Lane lane = lanes[i];
      lane.next = cut;
      int share = Math.max(cut, from + (to - from) * (i + 1) / lanes.length);
      cut = Math.min(to, text.findLineFeed(share, to) + 1);
      lane.end = cut;
      lane.state = i == 0 ? state : automaton.start;
      lane.size = 0;
    }
  }

  private int shortestLane() {
    int shortest = BLOCK_BYTES;
    for (Lane lane : lanes) {
      shortest = Math.min(shortest, lane.end - lane.next);
    }
    return shortest;
  }

  /** Stops at a marked state. With no call or store in the loop, all of it stays in registers. */
  private void walkTogether(byte[] text, int steps) {
    int[] table = automaton.table;
    int[] columns = automaton.textColumns;
    int firstAt = lanes[0].next;
    int secondAt = lanes[1].next;
    int thirdAt = lanes[2].next;
    int fourthAt = lanes[3].next;
    int first = lanes[0].state;
    int second = lanes[1].state;
    int third = lanes[2].state;
    int fourth = lanes[3].state;
    // Knowing the length, the compiler checks no index into the columns.
    if (columns.length != 256) {
      throw new IllegalStateException("a byte has no column");
    }
    int step = 0;
    for (; step < steps; step++) {
      first = table[first + columns[text[firstAt + step] & 0xFF]];
      second = table[second + columns[text[secondAt + step] & 0xFF]];
      third = table[third + columns[text[thirdAt + step] & 0xFF]];
      fourth = table[fourth + columns[text[fourthAt + step] & 0xFF]];
      if ((first | second | third | fourth) < 0) {
        step++;
        break;
      }
    }
    lanes[0].state = first;
    lanes[1].state = second;
    lanes[2].state = third;
    lanes[3].state = fourth;
    for (Lane lane : lanes) {
      lane.next += step;
    }
  }

  private void walkAlone(Lane lane, byte[] text) {
    int at = lane.next;
    int current = lane.state;
    while (at < lane.end && current >= 0) {
      current = automaton.table[current + automaton.textColumns[text[at++] & 0xFF]];
    }
    lane.next = at;
    lane.state = current;
  }

  /** Deals with the marked state that the lane's last byte led to. */
  private void attend(Lane lane, byte[] text, int to) {
    if (automaton.mustDecode(text[lane.next - 1])) {
      lane.next--;
      stepOffTable(lane, text, to);
    }
    noteKey(lane);
    leaveTable(lane, text, to);
  }

  /** Takes the steps that the table cannot. */
  private void leaveTable(Lane lane, byte[] text, int to) {
    while (lane.next < lane.end
        && (!automaton.hasRow(lane.state) || automaton.mustDecode(text[lane.next]))) {
      stepOffTable(lane, text, to);
      noteKey(lane);
    }
  }

  private void noteKey(Lane lane) {
    int key = automaton.firstKey(lane.state);
    if (key != Trie.NONE) {
      lane.note(key);
    }
    lane.state = LiteralAutomaton.placeOf(lane.state);
  }

  private void stepOffTable(Lane lane, byte[] text, int to) {
    if (automaton.spelling.isVerbatim()) {
      lane.state = automaton.follow(lane.state, Byte.toUnsignedInt(text[lane.next++]));
    } else {
      int codePoint = Utf8.codePointAt(text, lane.next, to);
      lane.state = automaton.followCharacter(lane.state, codePoint);
      lane.next += Utf8.length(codePoint);
    }
  }
}
