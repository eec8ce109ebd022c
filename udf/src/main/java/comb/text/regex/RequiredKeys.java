package comb.text.regex;

import comb.text.unicode.CaseFolding;
import comb.text.unicode.CodePointSet;
import comb.text.unicode.Utf8;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Chooses rare strings of which a line must hold one, if a regex is to match it. */
final class RequiredKeys {
  private static final int LARGEST_CLASS = 32;
  private static final int MOST_COMBINATIONS = 128;
  private static final int MOST_BYTES = 128 * 1024;

  /** Strings as frequent as this are in nearly every line, so looking for them gains nothing. */
  private static final double USELESS_FREQUENCY = 0.25;

  private final boolean folded;
  private final long room;

  private RequiredKeys(boolean folded, long room) {
    this.folded = folded;
    this.room = room;
  }

  /**
   * Returns strings of which none is empty, or else {@link Keys#UNKNOWN}.
   *
   * @param folded whether the search for the strings will ignore case
   * @param spareBytes how much room they may take, if that is more than the regex's own text needs
   */
  static Keys of(Expression expression, boolean folded, int spareBytes) {
    long room = Math.max(Math.min(spareBytes, MOST_BYTES), 4 * expression.characters);
    Keys literals = new RequiredKeys(folded, room).find(expression);
    boolean useful = literals.exact || literals.frequency < USELESS_FREQUENCY;
    return useful && !literals.strings.contains("") ? literals : Keys.UNKNOWN;
  }

  private Keys find(Expression expression) {
    List<Keys> parts = new ArrayList<>();
    expression.parts.forEach(part -> parts.add(find(part)));
    switch (expression.kind) {
      case CHARACTER:
        return fitting(character(expression.set));
      case SEQUENCE:
        return sequence(parts);
      case CHOICE:
        return fitting(Keys.anyOf(parts));
      case REPEAT:
        return repeat(parts.get(0), expression.min, expression.max);
      default:
        return Keys.ASSERTION;
    }
  }

  private Keys fitting(Keys literals) {
    return literals.bytes <= room ? literals : Keys.UNKNOWN;
  }

  private Keys character(CodePointSet set) {
    if (set.size() > LARGEST_CLASS) {
      return Keys.UNKNOWN;
    }
    int[] members = set.members();
    if (!Arrays.stream(members).allMatch(Utf8::isCharacter)) {
      return Keys.UNKNOWN;
    }
    if (!folded) {
      return Keys.anyCharacterOf(members, true);
    }
    int[] foldedMembers = Arrays.stream(members).map(CaseFolding::fold).distinct().toArray();
    return Keys.anyCharacterOf(foldedMembers, CaseFolding.widen(set).equals(set));
  }

  private Keys repeat(Keys body, int min, int max) {
    List<Keys> parts = new ArrayList<>(Collections.nCopies(min, body));
    if (max == min + 1) {
      parts.add(Keys.anyOf(Arrays.asList(body, Keys.EMPTY)));
    } else if (max != min) {
      parts.add(Keys.UNKNOWN);
    }
    return sequence(parts);
  }

  /** Joins neighbours into runs while they stay small, and keeps the rarest run. */
  private Keys sequence(List<Keys> parts) {
    Keys rarest = Keys.UNKNOWN;
    Keys run = Keys.EMPTY;
    boolean unbroken = true;
    for (Keys part : parts) {
      if (canJoin(run, part)) {
        run = run.followedBy(part);
      } else {
        rarest = rarer(rarest, run);
        run = part;
        unbroken = false;
      }
    }
    return unbroken ? run : rarer(rarest, run).asPart();
  }

  private boolean canJoin(Keys head, Keys tail) {
    int heads = head.strings.size();
    int tails = tail.strings.size();
    return head.whole
        && tail.whole
        && (heads == 1 || tails == 1 || (long) heads * tails <= MOST_COMBINATIONS)
        && head.bytesIfFollowedBy(tail) <= room;
  }

  private static Keys rarer(Keys left, Keys right) {
    return right.frequency < left.frequency ? right : left;
  }
}
