package comb.text.pattern;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Chooses rare strings of which a line must hold one, if a regex is to match it. */
final class RequiredLiterals {
  private static final int LARGEST_CLASS = 32;
  private static final int MOST_COMBINATIONS = 128;
  private static final int MOST_BYTES = 128 * 1024;

  /** Strings as frequent as this are in nearly every line, so looking for them gains nothing. */
  private static final double USELESS_FREQUENCY = 0.25;

  private final boolean folded;
  private final long room;

  private RequiredLiterals(boolean folded, long room) {
    this.folded = folded;
    this.room = room;
  }

  /**
   * Returns strings of which none is empty, or else {@link Literals#UNKNOWN}.
   *
   * @param folded whether the search for the strings will ignore case
   * @param spareBytes how much room they may take, if that is more than the regex's own text needs
   */
  static Literals of(Expression expression, boolean folded, int spareBytes) {
    long room = Math.max(Math.min(spareBytes, MOST_BYTES), 4 * expression.characters);
    Literals literals = new RequiredLiterals(folded, room).find(expression);
    boolean useful = literals.exact || literals.frequency < USELESS_FREQUENCY;
    return useful && !literals.strings.contains("") ? literals : Literals.UNKNOWN;
  }

  private Literals find(Expression expression) {
    List<Literals> parts = new ArrayList<>();
    expression.parts.forEach(part -> parts.add(find(part)));
    switch (expression.kind) {
      case CHARACTER:
        return fitting(character(expression.set));
      case SEQUENCE:
        return sequence(parts);
      case CHOICE:
        return fitting(Literals.anyOf(parts));
      case REPEAT:
        return repeat(parts.get(0), expression.min, expression.max);
      default:
        return Literals.ASSERTION;
    }
  }

  private Literals fitting(Literals literals) {
    return literals.bytes <= room ? literals : Literals.UNKNOWN;
  }

  private Literals character(CodePointSet set) {
    if (set.size() > LARGEST_CLASS) {
      return Literals.UNKNOWN;
    }
    int[] members = set.members();
    if (!Arrays.stream(members).allMatch(Utf8::isCharacter)) {
      return Literals.UNKNOWN;
    }
    if (!folded) {
      return Literals.anyCharacterOf(members, true);
    }
    int[] foldedMembers = Arrays.stream(members).map(CaseFolding::fold).distinct().toArray();
    return Literals.anyCharacterOf(foldedMembers, CaseFolding.widen(set).equals(set));
  }

  private Literals repeat(Literals body, int min, int max) {
    List<Literals> parts = new ArrayList<>(Collections.nCopies(min, body));
    if (max == min + 1) {
      parts.add(Literals.anyOf(Arrays.asList(body, Literals.EMPTY)));
    } else if (max != min) {
      parts.add(Literals.UNKNOWN);
    }
    return sequence(parts);
  }

  /** Joins neighbours into runs while they stay small, and keeps the rarest run. */
  private Literals sequence(List<Literals> parts) {
    Literals rarest = Literals.UNKNOWN;
    Literals run = Literals.EMPTY;
    boolean unbroken = true;
    for (Literals part : parts) {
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

  private boolean canJoin(Literals head, Literals tail) {
    int heads = head.strings.size();
    int tails = tail.strings.size();
    return head.whole
        && tail.whole
        && (heads == 1 || tails == 1 || (long) heads * tails <= MOST_COMBINATIONS)
        && head.bytesIfFollowedBy(tail) <= room;
  }

  private static Literals rarer(Literals left, Literals right) {
    return right.frequency < left.frequency ? right : left;
  }
}
