package comb.delimited;

/** Why a line or a value cannot be read. It has no stack trace: a file may hold millions. */
public final class BadLine extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String reason;

  public BadLine(String reason) {
    super(reason, null, false, false);
    this.reason = reason;
  }

  public String reason() {
    return reason;
  }
}
