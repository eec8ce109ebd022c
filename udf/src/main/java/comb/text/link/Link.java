package comb.text.link;

import org.jspecify.annotations.Nullable;

/** A URL or an e-mail address, in the form under which it is indexed. */
public final class Link {
  public final String text;

  /** Either {@code url} or {@code email}. The same text always has the same kind. */
  public final String kind;

  private Link(String text, String kind) {
    this.text = text;
    this.kind = kind;
  }

  static Link url(String text) {
    return new Link(text, "url");
  }

  static Link email(String text) {
    return new Link(text, "email");
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Link && text.equals(((Link) other).text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  @Override
  public String toString() {
    return kind + " " + text;
  }
}
