package comb.hive.session;

import comb.common.CombException;
import comb.hive.support.Task;
import comb.script.TableName;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HiveAccessControlException;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HiveAuthzContext;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HiveAuthzPluginException;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HiveOperationType;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HivePrivilegeObject;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HivePrivilegeObject.HivePrivilegeObjectType;
import org.apache.hadoop.hive.ql.session.SessionState;

/**
 * The server's authorizer. Hive asks it only about what a statement names, so a job asks about the
 * files and tables that it opens itself.
 */
public final class Policy {
  private static final List<HivePrivilegeObject> NOTHING = Collections.emptyList();

  private Policy() {}

  static void checkReading(Path file) {
    check("read " + file, HiveOperationType.QUERY, place(file), NOTHING);
  }

  public static void checkWriting(Path folder) {
    check("write " + folder, HiveOperationType.QUERY, NOTHING, place(folder));
  }

  /** A save replaces a table, so it needs the rights to drop one and to create one. */
  public static void checkSaving(TableName name) throws HiveException {
    HivePrivilegeObject table =
        new HivePrivilegeObject(HivePrivilegeObjectType.TABLE_OR_VIEW, name.database, name.table);
    HivePrivilegeObject database =
        new HivePrivilegeObject(HivePrivilegeObjectType.DATABASE, name.database, null);
    check("create " + name, HiveOperationType.CREATETABLE, NOTHING, Arrays.asList(database, table));
    if (Tables.find(name) != null) {
      List<HivePrivilegeObject> earlier = Collections.singletonList(table);
      check("replace " + name, HiveOperationType.DROPTABLE, earlier, earlier);
    }
  }

  private static List<HivePrivilegeObject> place(Path path) {
    return Collections.singletonList(
        new HivePrivilegeObject(HivePrivilegeObjectType.DFS_URI, null, path.toString()));
  }

  private static void check(
      String action,
      HiveOperationType operation,
      List<HivePrivilegeObject> read,
      List<HivePrivilegeObject> written) {
    SessionState state = SessionState.get();
    if (!state.getConf().getBoolean(Task.AUTHORIZATION, false) || !state.isAuthorizationModeV2()) {
      return;
    }
    HiveAuthzContext.Builder context = new HiveAuthzContext.Builder();
    context.setCommandString("comb: " + action);
    context.setUserIpAddress(state.getUserIpAddress());
    context.setForwardedAddresses(state.getForwardedAddresses());
    try {
      state.getAuthorizerV2().checkPrivileges(operation, read, written, context.build());
    } catch (HiveAccessControlException | HiveAuthzPluginException e) {
      throw new CombException(
          "the server does not let you %s; an administrator must allow that (%s)",
          action, e.getMessage());
    }
  }
}
