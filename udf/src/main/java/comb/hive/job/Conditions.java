package comb.hive.job;

import comb.common.CombException;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.Reports;
import comb.hive.support.ScalarFunction;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.udf.UDFType;

/**
 * Functions that are true, and stand in a WHERE for what they do besides. They are marked as not
 * deterministic so that Hive runs each where it stands, once for each row.
 */
public final class Conditions {
  private Conditions() {}

  /** As assert_true, with a message. */
  @UDFType(deterministic = false)
  @Description(
      name = "require",
      value = "_FUNC_(condition, message) - True, or else fails with the message.")
  public static final class Require extends ScalarFunction {
    public Require() {
      super("boolean");
    }

    @Override
    protected Body bind(Arguments arguments) {
      Parameter<Boolean> condition = arguments.flag("condition");
      Parameter<String> message = arguments.string("message");
      return row -> {
        if (!condition.or(row, false)) {
          throw new CombException(message.in(row));
        }
        return true;
      };
    }
  }

  /** See {@link Reports#note}. */
  @UDFType(deterministic = false)
  @Description(name = "note", value = "_FUNC_(text) - True. The text goes into the job's account.")
  public static class Note extends ScalarFunction {
    public Note() {
      super("boolean");
    }

    void report(String text) {
      Reports.note(text);
    }

    @Override
    protected final Body bind(Arguments arguments) {
      Parameter<String> text = arguments.string("text");
      return row -> {
        text.ifPresent(row, this::report);
        return true;
      };
    }
  }

  /** See {@link Reports#count}. */
  @UDFType(deterministic = false)
  @Description(name = "tally", value = "_FUNC_(text) - True. The account counts the row under it.")
  public static final class Tally extends Note {
    @Override
    void report(String text) {
      Reports.count(text, 1);
    }
  }
}
