package comb.hive.recommend;

import comb.common.Bytes;
import comb.hive.support.AggregateFunction;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.recommend.UserSearch;
import java.util.function.BiConsumer;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;

/** See {@link UserSearch}. */
@Description(
    name = "check_users",
    value =
        "_FUNC_(block, users) - Aggregates blocks to true, or fails on one of the users who is in none.")
public final class CheckUsers extends AggregateFunction<UserSearch> {
  public CheckUsers() {
    super("boolean");
  }

  @Override
  protected UserSearch newState() {
    return new UserSearch();
  }

  @Override
  protected BiConsumer<UserSearch, Object[]> bind(Arguments arguments) throws UDFArgumentException {
    Parameter<Bytes> block = arguments.binary("block");
    Parameter<String> users = arguments.string("users");
    return (search, row) -> search.add(block.in(row), UserSearch.ids(users.orNull(row)));
  }

  @Override
  protected Object result(UserSearch search) {
    search.check();
    return true;
  }
}
