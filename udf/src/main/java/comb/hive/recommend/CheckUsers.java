package comb.hive.recommend;

import comb.common.Bytes;
import comb.hive.support.AggregateFunction;
import comb.hive.support.Arguments;
import comb.hive.support.Parameter;
import comb.recommend.UserSearch;
import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;

/** See {@link UserSearch}. */
@Description(
    name = "check_users",
    value =
        "_FUNC_(block, users) - Aggregates blocks to the number of users asked for. Fails on one who is in no block.")
public final class CheckUsers extends AggregateFunction<UserSearch> {
  public CheckUsers() {
    super("bigint");
  }

  @Override
  protected UserSearch newState() {
    return new UserSearch();
  }

  @Override
  protected BiConsumer<UserSearch, Object[]> bind(Arguments arguments) throws UDFArgumentException {
    Parameter<Bytes> block = arguments.binary("block");
    Parameter<String> users = arguments.string("users");
    return (search, row) ->
        search.add(
            block.in(row),
            Arrays.stream(users.in(row).split("\n", -1))
                .map(String::trim)
                .collect(Collectors.toList()));
  }

  @Override
  protected Object result(UserSearch search) {
    return search.check();
  }
}
