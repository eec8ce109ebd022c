package comb.hive.script;

import comb.hive.support.Arguments;
import comb.script.TableName;
import java.io.IOException;
import org.apache.hadoop.hive.metastore.TableType;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.metadata.HiveException;

/**
 * Chooses the statements that save a result. Hive moves rows into a table only once their query has
 * succeeded, so a failure leaves the earlier rows. Renaming would too, but the Glue catalog cannot.
 */
@Description(
    name = "plan_save",
    value =
        "_FUNC_() - Defines comb.save_rows and comb.save_settings as the statements that copy the"
            + " result to the table that save names. Without save, they do nothing.")
public final class PlanSave extends SessionFunction {

  @Override
  void run(Session session, Arguments arguments) throws IOException, HiveException {
    session.define("save_rows", session.defined("nothing"));
    session.define("save_settings", session.defined("nothing"));
    String save = session.given.last("save");
    if (save == null) {
      return;
    }
    // Checked again, since the job may have run for hours.
    SavedTable saved = new SavedTable(session, save);
    TableName result = Tables.name(session.defined("run") + "_result");
    saved.checkColumns(Tables.get(result));
    String table = saved.name.quoted();
    String rows = " SELECT * FROM " + result.quoted();
    if (saved.earlier == null) {
      session.define(
          "save_rows",
          "CREATE TABLE " + table + " STORED AS ORC " + saved.properties(session) + " AS" + rows);
    } else {
      // Hive 3, whose tables are managed, keeps the old rows if there are no new ones.
      boolean clears =
          saved.earlier.getTableType() == TableType.MANAGED_TABLE
              && new Run(session).resultFiles(session).isEmpty();
      session.define(
          "save_rows",
          clears ? "TRUNCATE TABLE " + table : "INSERT OVERWRITE TABLE " + table + rows);
      session.define("save_settings", "ALTER TABLE " + table + " SET " + saved.properties(session));
    }
  }
}
