package comb.text.pattern;

/**
 * Runs the literal automaton over a block of text and notes its state after each byte.
 *
 * <p>Each step waits for the table load of the step before. A line feed resets the automaton, so
 * the block is cut at line starts into four lanes, walked in turn, whose loads overlap.
 */
final class BlockWalker {
  /** Small enough for the states to stay in the processor's cache. */
  private static final int BLOCK_BYTES = 16 * 1024;

  /** The state after each byte of the last block, which may run on to finish a character. */
  final int[] states = new int[BLOCK_BYTES + Utf8.MOST_BYTES];

  private final LiteralAutomaton automaton;
  private final Lane[] lanes = {new Lane(), new Lane(), new Lane(), new Lane()};

  /** A stretch of the block. Its offsets count from the block's start. */
  private static final class Lane {
    int next;
    int end;
    int state;
  }

  BlockWalker(LiteralAutomaton automaton) {
    this.automaton = automaton;
  }

  /** Walks some of {@code text[block, to)}, and returns how many bytes. */
  int walk(int firstState, byte[] text, int block, int to) {
    int length = Math.min(BLOCK_BYTES, to - block);
    cutIntoLanes(text, block, length);
    lanes[0].state = firstState;
    for (int steps = shortestLane(); steps > 0; steps = shortestLane()) {
      walkOnTable(text, block, steps);
      for (Lane lane : lanes) {
        while (lane.next < lane.end && !automaton.isOnTable(cell(lane, text, block))) {
          stepOffTable(lane, text, block, to);
        }
      }
    }
    for (Lane lane : lanes) {
      if (lane.next < lane.end) {
        finish(lane, text, block, to);
      }
      length = Math.max(length, lane.next);
    }
    return length;
  }

  private void cutIntoLanes(byte[] text, int block, int length) {
    int cut = 0;
    for (int i = 0; i < lanes.length; i++) {
      lanes[i].next = cut;
      cut = Math.max(Math.max(1, cut), length * (i + 1) / lanes.length);
      while (cut < length && text[block + cut - 1] != '\n') {
        cut++;
      }
      lanes[i].end = cut;
      lanes[i].state = automaton.start;
    }
  }

  private int shortestLane() {
    int shortest = BLOCK_BYTES;
    for (Lane lane : lanes) {
      shortest = Math.min(shortest, lane.end - lane.next);
    }
    return shortest;
  }

  /**
   * Stops when a lane leaves the table. With no call in the loop, its variables stay in registers.
   */
  private void walkOnTable(byte[] text, int block, int steps) {
    int firstAt = lanes[0].next;
    int secondAt = lanes[1].next;
    int thirdAt = lanes[2].next;
    int fourthAt = lanes[3].next;
    int first = lanes[0].state;
    int second = lanes[1].state;
    int third = lanes[2].state;
    int fourth = lanes[3].state;
    int step = 0;
    for (; step < steps; step++) {
      int firstCell = automaton.cell(first, text[block + firstAt + step]);
      int secondCell = automaton.cell(second, text[block + secondAt + step]);
      int thirdCell = automaton.cell(third, text[block + thirdAt + step]);
      int fourthCell = automaton.cell(fourth, text[block + fourthAt + step]);
      if (!(automaton.isOnTable(firstCell)
          && automaton.isOnTable(secondCell)
          && automaton.isOnTable(thirdCell)
          && automaton.isOnTable(fourthCell))) {
        break;
      }
      first = automaton.stateIn(firstCell);
      second = automaton.stateIn(secondCell);
      third = automaton.stateIn(thirdCell);
      fourth = automaton.stateIn(fourthCell);
      states[firstAt + step] = first;
      states[secondAt + step] = second;
      states[thirdAt + step] = third;
      states[fourthAt + step] = fourth;
    }
    if (step > 0) {
      for (Lane lane : lanes) {
        lane.next += step;
        lane.state = states[lane.next - 1];
      }
    }
  }

  private void finish(Lane lane, byte[] text, int block, int to) {
    while (lane.next < lane.end) {
      int cell = cell(lane, text, block);
      if (automaton.isOnTable(cell)) {
        lane.state = automaton.stateIn(cell);
        states[lane.next++] = lane.state;
      } else {
        stepOffTable(lane, text, block, to);
      }
    }
  }

  private int cell(Lane lane, byte[] text, int block) {
    return automaton.cell(lane.state, text[block + lane.next]);
  }

  private void stepOffTable(Lane lane, byte[] text, int block, int to) {
    int at = block + lane.next;
    if (automaton.spelling.isVerbatim()) {
      lane.state = automaton.follow(lane.state, Byte.toUnsignedInt(text[at]));
    } else {
      int codePoint = Utf8.codePointAt(text, at, to);
      lane.state = automaton.followCharacter(lane.state, codePoint);
      // No key ends inside a character.
      for (int left = Utf8.length(codePoint); left > 1; left--) {
        states[lane.next++] = automaton.start;
      }
    }
    states[lane.next++] = lane.state;
  }
}
