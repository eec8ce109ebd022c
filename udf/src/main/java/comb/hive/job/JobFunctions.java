package comb.hive.job;

import comb.hive.session.JobVariables.Value;
import comb.hive.support.Arguments;
import comb.script.Domain;
import comb.script.Domain.Kind;
import comb.script.SimilarityOptions;
import comb.similarity.Criteria;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.jspecify.annotations.Nullable;

/** The functions by which a script declares and reads its variables. */
public final class JobFunctions {
  private JobFunctions() {}

  /** See {@link JobVariables#declare}. */
  @Description(
      name = "var",
      value =
          "_FUNC_(name[, default[, least[, most]]]) - The value of a variable, in its default's type."
              + " An array after a string has the choices. Once it is declared, the name is enough.")
  public static final class Variable extends JobConstant {
    @Override
    void ask(Run run, Arguments arguments) {
      String name = name(arguments);
      if (!arguments.hasMore()) {
        give(run.variables.get(name));
        return;
      }
      Kind kind = Kind.of(arguments.nextType());
      String fallback = arguments.constantValue("default");
      arguments.restAreOptional();
      List<String> limits = new ArrayList<>();
      if (kind == Kind.TEXT) {
        limits.addAll(arguments.constantStrings("choices"));
      }
      while (kind != Kind.TEXT && kind != Kind.FLAG && limits.size() < 2 && arguments.hasMore()) {
        limits.add(String.valueOf(arguments.constantValue("limit")));
        new Domain(Kind.NUMBER).parse(limits.get(limits.size() - 1), "a limit of " + name);
      }
      give(run.variables.declare(name, new Domain(kind, limits.toArray(new String[0])), fallback));
    }
  }

  /** For the functions that take options. */
  @Description(name = "vars", value = "_FUNC_(name, ...) - Several variables, as a named_struct.")
  public static final class Options extends JobConstant {
    @Override
    void ask(Run run, Arguments arguments) {
      do {
        String name = name(arguments);
        giveField(name, run.variables.get(name));
      } while (arguments.hasMore());
    }
  }

  /** See {@link JobVariables#let}. */
  @Description(name = "let", value = "_FUNC_(name, value) - As var, but no user can change it.")
  public static final class Let extends JobConstant {
    @Override
    void ask(Run run, Arguments arguments) {
      String name = name(arguments);
      Domain domain = new Domain(Kind.of(arguments.nextType()));
      give(run.variables.let(name, domain, arguments.constantValue("value")));
    }
  }

  /** For a check that some options do not clash. */
  @Description(
      name = "given",
      value = "_FUNC_(name, ...) - The option of the first variable that the user gave, or NULL.")
  public static final class Given extends JobConstant {
    @Override
    void ask(Run run, Arguments arguments) {
      String first = null;
      do {
        String name = name(arguments);
        first = first == null && run.variables.isGiven(name) ? Domain.option(name) : first;
      } while (arguments.hasMore());
      give(new Value(Kind.TEXT, first));
    }
  }

  /** See {@link Run#tiles}. */
  @Description(
      name = "tile_count",
      value =
          "_FUNC_(tiles, options) - tiles, or if it is NULL the fewest that fit the ratings read so"
              + " far. The statement gets a task for each pair of them.")
  public static final class TileCount extends JobConstant {
    @Override
    void ask(Run run, Arguments arguments) {
      String wanted = arguments.constantValue("tiles");
      Map<String, @Nullable String> options = arguments.fields("options").constant();
      Criteria criteria =
          SimilarityOptions.criteria(
              arguments.function, options == null ? new HashMap<>() : options, false);
      give(new Value(Kind.WHOLE, run.tiles(NumberUtils.toInt(wanted), criteria)));
    }
  }

  /** See {@link SavedLists}. */
  @Description(
      name = "saved_lists",
      value =
          "_FUNC_(table, condition) - Whether a table is named. ${source.lists} then has its rows of"
              + " (item, best, measure, folder), and otherwise those of the script's own step lists.")
  public static final class ListSource extends JobConstant {
    @Override
    void ask(Run run, Arguments arguments) throws HiveException {
      String table = arguments.constantString("table");
      run.inputs.declareLists(table, arguments.constantString("condition"));
      give(new Value(Kind.FLAG, table != null));
    }
  }

  /** For evaluate. */
  @Description(
      name = "offers_in",
      value =
          "_FUNC_(table, condition) - Whether a table is named. ${source.offers} has its rows of (user, item, rank).")
  public static final class OfferSource extends JobConstant {
    @Override
    void ask(Run run, Arguments arguments) throws HiveException {
      String table = arguments.constantString("table");
      run.inputs.declareOffers(table, arguments.constantString("condition"));
      give(new Value(Kind.FLAG, table != null));
    }
  }

  private static String name(Arguments arguments) {
    return String.valueOf(arguments.constantString("name"));
  }
}
