package comb.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** Runs a query file over a file of {@code user::item::rating::time} lines, on DuckDB. */
public final class DuckDbPeer {
  private DuckDbPeer() {}

  public static void main(String[] arguments) throws IOException, SQLException {
    Path spill = Files.createTempDirectory("duckdb");
    try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = connection.createStatement()) {
      // Uncapped, its spill can fill the disk.
      statement.execute("SET temp_directory='" + spill + "'; SET max_temp_directory_size='8GB'");
      statement.execute(
          "CREATE TABLE ratings AS FROM read_csv('"
              + arguments[1].replace("'", "''")
              + "', delim='::', header=false,"
              + " columns={person: 'INT', item: 'INT', stars: 'DOUBLE', moment: 'BIGINT'})");
      ResultSet answer = statement.executeQuery(Files.readString(Path.of(arguments[0])));
      answer.next();
      System.out.println(answer.getLong(1) + " " + answer.getDouble(2));
    } finally {
      Files.deleteIfExists(spill);
    }
  }
}
