package comb.hive.recommend;

import comb.common.Bytes;
import comb.hive.support.AggregateFunction;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.recommend.UserSearch;
import java.util.function.BiConsumer;
import org.apache.hadoop.hive.ql.exec.Description;
import org.jspecify.annotations.Nullable;

/** See {@link UserSearch}. */
@Description(
    name = "check_users",
    value =
        "_FUNC_(block, users, fill) - Aggregates blocks to those of the users who are in none. Without fill, it fails on one.")
public final class CheckUsers extends AggregateFunction<UserSearch> {
  public CheckUsers() {
    super("string", UserSearch::new);
  }

  @Override
  protected BiConsumer<UserSearch, Object[]> bind(Arguments arguments) {
    Parameter<Bytes> block = arguments.binary("block");
    Parameter<String> users = arguments.string("users");
    Parameter<Boolean> fill = arguments.flag("fill");
    return (search, row) ->
        search.add(block.in(row), UserSearch.ids(users.orNull(row)), fill.in(row));
  }

  @Override
  protected @Nullable Object result(UserSearch search) {
    return search.strangers();
  }
}
