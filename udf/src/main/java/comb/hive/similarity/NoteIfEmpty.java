package comb.hive.similarity;

import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.hive.support.Reports;
import comb.hive.support.ScalarFunction;
import java.util.Map;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.UDFType;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** It is marked as not deterministic so that Hive runs it where it stands. */
@UDFType(deterministic = false)
@Description(
    name = "note_if_empty",
    value =
        "_FUNC_(list, title, ratings, variables) - The list as it is. If a movie that was asked for has"
            + " none, the account says why. The variables are movie, min_score and min_co_raters.")
public final class NoteIfEmpty extends GenericUDF {
  private transient Parameter<String> title;
  private transient Parameter<Long> ratings;
  private transient Parameter<Map<String, @Nullable String>> variables;

  @Override
  public ObjectInspector initialize(ObjectInspector[] given) throws UDFArgumentException {
    Arguments arguments = new Arguments(getClass(), given);
    arguments.skip("list");
    title = arguments.string("title");
    ratings = arguments.whole("ratings");
    variables = arguments.fields("variables");
    return given[0];
  }

  @Override
  public @Nullable Object evaluate(DeferredObject[] deferred) throws HiveException {
    Object list = deferred[0].get();
    if (list == null) {
      Object[] row = ScalarFunction.row(deferred);
      Map<String, @Nullable String> values = variables.in(row);
      if (values.get("movie") != null) {
        Reports.note(title.in(row) + " has no similar items: " + reason(ratings.in(row), values));
      }
    }
    return list;
  }

  private static String reason(long raters, Map<String, @Nullable String> values) {
    long needed = Long.parseLong(String.valueOf(values.get("min_co_raters")));
    if (raters == 0) {
      return "nobody rated it";
    }
    return raters < needed
        ? "it has only " + raters + " of the " + needed + " raters that --min-co-raters asks for"
        : "none has both "
            + needed
            + " co-raters (--min-co-raters) and a score of "
            + values.get("min_score")
            + " (--min-score)";
  }

  @Override
  public String getDisplayString(String[] children) {
    return getStandardDisplayString(Arguments.nameOf(getClass()), children);
  }
}
