package comb.text.pattern;

import comb.common.Order;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** A trie of byte strings, numbered breadth first so that each node's children lie side by side. */
final class Trie {
  static final int NONE = -1;

  /** A childless node before the root, for the places where no key may start. */
  static final int IDLE = 0;

  static final int ROOT = 1;

  private final byte[] labels;
  private final int[] firstChildren;
  private final int[] keyNodes;

  /** No key may be empty. Keys may repeat. */
  Trie(byte[][] keys) {
    int[] open =
        Order.of(
            IntStream.range(0, keys.length),
            (left, right) -> ByteBuffer.wrap(keys[left]).compareTo(ByteBuffer.wrap(keys[right])));
    int size = ROOT + 1;
    for (int i = 0; i < open.length; i++) {
      size += keys[open[i]].length - (i == 0 ? 0 : sharedLength(keys[open[i - 1]], keys[open[i]]));
    }
    labels = new byte[size];
    firstChildren = new int[size + 1];
    keyNodes = new int[keys.length];
    Arrays.fill(keyNodes, ROOT);

    // Each round takes the unfinished keys one byte further. Sorted, they meet their nodes in
    // order.
    int newest = ROOT;
    int newestParent = NONE;
    for (int depth = 0, count = open.length; count > 0; depth++) {
      int unfinished = 0;
      for (int i = 0; i < count; i++) {
        int key = open[i];
        if (keyNodes[key] != newestParent || keys[key][depth] != labels[newest]) {
          labels[++newest] = keys[key][depth];
          Arrays.fill(firstChildren, newestParent + 1, keyNodes[key] + 1, newest);
          newestParent = keyNodes[key];
        }
        keyNodes[key] = newest;
        if (depth + 1 < keys[key].length) {
          open[unfinished++] = key;
        }
      }
      count = unfinished;
    }
    Arrays.fill(firstChildren, newestParent + 1, size + 1, size);
  }

  int size() {
    return labels.length;
  }

  int nodeOf(int key) {
    return keyNodes[key];
  }

  /** A node's children run from its first child up to the next node's first child. */
  int firstChild(int node) {
    return firstChildren[node];
  }

  int label(int node) {
    return Byte.toUnsignedInt(labels[node]);
  }

  int child(int node, int label) {
    int child = Arrays.binarySearch(labels, firstChild(node), firstChild(node + 1), (byte) label);
    return Math.max(child, NONE);
  }

  BitSet labelsInUse() {
    BitSet used = new BitSet();
    for (int node = ROOT + 1; node < size(); node++) {
      used.set(label(node));
    }
    return used;
  }

  private static int sharedLength(byte[] left, byte[] right) {
    int length = 0;
    while (length < left.length && length < right.length && left[length] == right[length]) {
      length++;
    }
    return length;
  }
}
