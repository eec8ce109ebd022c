package comb.launcher.embedded;

import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.metastore.ObjectStore;
import org.apache.hadoop.hive.metastore.Warehouse;
import org.apache.hadoop.hive.metastore.api.Catalog;
import org.apache.hadoop.hive.metastore.api.CheckConstraintsRequest;
import org.apache.hadoop.hive.metastore.api.Database;
import org.apache.hadoop.hive.metastore.api.DefaultConstraintsRequest;
import org.apache.hadoop.hive.metastore.api.Function;
import org.apache.hadoop.hive.metastore.api.NotNullConstraintsRequest;
import org.apache.hadoop.hive.metastore.api.PrivilegeBag;
import org.apache.hadoop.hive.metastore.api.SQLCheckConstraint;
import org.apache.hadoop.hive.metastore.api.SQLDefaultConstraint;
import org.apache.hadoop.hive.metastore.api.SQLNotNullConstraint;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.metastore.conf.MetastoreConf;
import org.jspecify.annotations.Nullable;

/**
 * A metastore with one empty database, for jobs whose tables are all temporary. Hive keeps those in
 * the session, and starting Derby and DataNucleus only to find nothing would take seconds.
 */
public final class EmptyMetastore extends ObjectStore {
  private Configuration settings = new Configuration(false);

  @Override
  public void setConf(Configuration conf) {
    settings = conf;
  }

  @Override
  public Configuration getConf() {
    return settings;
  }

  @Override
  public void verifySchema() {}

  @Override
  public Catalog getCatalog(String name) {
    return new Catalog(name, warehouse());
  }

  @Override
  public Database getDatabase(String catalog, String name) {
    Database database = new Database(Warehouse.DEFAULT_DATABASE_NAME, "", warehouse(), Map.of());
    database.setCatalogName(catalog);
    return database;
  }

  @Override
  public @Nullable Table getTable(String catalog, String database, String name, String writeIds) {
    return null;
  }

  @Override
  public List<Function> getAllFunctions(String catalog) {
    return List.of();
  }

  @Override
  public List<SQLNotNullConstraint> getNotNullConstraints(NotNullConstraintsRequest request) {
    return List.of();
  }

  @Override
  public List<SQLCheckConstraint> getCheckConstraints(CheckConstraintsRequest request) {
    return List.of();
  }

  @Override
  public List<SQLDefaultConstraint> getDefaultConstraints(DefaultConstraintsRequest request) {
    return List.of();
  }

  @Override
  public boolean addRole(String role, String owner) {
    return true;
  }

  @Override
  public boolean grantPrivileges(PrivilegeBag privileges) {
    return true;
  }

  private String warehouse() {
    return MetastoreConf.getVar(settings, MetastoreConf.ConfVars.WAREHOUSE);
  }
}
