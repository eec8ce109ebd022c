package comb.launcher.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import comb.launcher.Cleanup;
import comb.launcher.Failure;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * A folder in which embedded Hive's tables outlast the process: a Derby metastore, the tables'
 * files, and a mark that gives the format's version and where the folder last was.
 */
public final class Warehouse {
  private static final String MARK = "comb-warehouse";
  private static final String METASTORE = "jdbc:derby:metastore";
  private static final String VERSION = "1";

  /** Derby reports a shutdown that has worked as an exception with this state. */
  private static final String SHUT_DOWN = "08006";

  /** The metastore's tables and columns that hold locations. */
  private static final List<String> LOCATIONS =
      List.of(
          "CTLGS LOCATION_URI",
          "DBS DB_LOCATION_URI",
          "DBS DB_MANAGED_LOCATION_URI",
          "SDS LOCATION");

  private static volatile @Nullable Path current;

  private Warehouse() {}

  /** The one that this process has open. */
  static @Nullable Path current() {
    return current;
  }

  /** Makes it if need be, and holds it until the process ends. */
  public static void open(Path given) {
    Workspace.open();
    try {
      Path folder = Files.createDirectories(given).toRealPath();
      Path mark = folder.resolve(MARK);
      try (Stream<Path> entries = Files.list(folder)) {
        if (!Files.exists(mark) && entries.findAny().isPresent()) {
          throw new Failure(given + " holds other files; give --warehouse a new or empty folder");
        }
      }
      FileChannel channel =
          FileChannel.open(
              mark, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
      if (channel.tryLock() == null) {
        throw new Failure(
            "another run is using %s; wait for it, or share it through comb serve --warehouse",
            given);
      }
      // Derby cannot take every path in a URL.
      System.setProperty("derby.system.home", folder.toString());
      System.setProperty("comb.metastore", "metastore");
      current = folder;
      System.setProperty("comb.tables", tables(folder.toString()));
      Cleanup.of(
          () -> {
            try (channel) {
              // Or the next start would replay its log.
              DriverManager.getConnection(METASTORE + ";shutdown=true").close();
            }
          });
      settleIn(folder, channel);
      createMetastore(folder);
    } catch (IOException | SQLException e) {
      throw new Failure(
          "cannot use " + given + " as the warehouse (" + e + "); give --warehouse another folder");
    }
  }

  /** Under another name, since Derby cannot open a database whose making was cut short. */
  private static void createMetastore(Path folder) throws IOException, SQLException {
    if (Files.exists(folder.resolve("metastore"))) {
      return;
    }
    Path draft = folder.resolve("metastore-draft");
    FileUtils.deleteDirectory(draft.toFile());
    DriverManager.getConnection(METASTORE + "-draft;create=true").close();
    try {
      DriverManager.getConnection(METASTORE + "-draft;shutdown=true").close();
    } catch (SQLException e) {
      if (!SHUT_DOWN.equals(e.getSQLState())) {
        throw e;
      }
    }
    Files.move(draft, folder.resolve("metastore"), StandardCopyOption.ATOMIC_MOVE);
  }

  /** The metastore's paths are absolute: in a copy, they would lead to the original's files. */
  private static void settleIn(Path folder, FileChannel mark) throws IOException, SQLException {
    String[] stored =
        new String(Channels.newInputStream(mark).readAllBytes(), UTF_8).split("\n", 2);
    if (stored.length == 2 && !stored[0].equals(VERSION)) {
      throw new Failure(
          folder + " is a warehouse of format " + stored[0] + "; use the newer Comb that made it");
    }
    if (stored.length == 2 && stored[1].equals(folder.toString())) {
      return;
    }
    if (stored.length == 2 && Files.exists(folder.resolve("metastore"))) {
      relocate(tables(stored[1]), tables(folder.toString()));
    }
    ByteBuffer text = ByteBuffer.wrap((VERSION + "\n" + folder).getBytes(UTF_8));
    mark.truncate(mark.write(text, 0)).force(false);
  }

  private static void relocate(String from, String to) throws SQLException {
    try (Connection connection = DriverManager.getConnection(METASTORE)) {
      connection.setAutoCommit(false);
      for (String location : LOCATIONS) {
        String[] names = location.split(" ", 2);
        String update =
            "UPDATE %1$s SET %2$s = CAST(? AS VARCHAR(4000)) || SUBSTR(%2$s, ?) WHERE LOCATE(?, %2$s || '/') = 1"
                .formatted(names[0], names[1]);
        try (ResultSet exists = connection.getMetaData().getTables(null, null, names[0], null);
            PreparedStatement statement =
                exists.next() ? connection.prepareStatement(update) : null) {
          if (statement != null) {
            statement.setString(1, to);
            statement.setInt(2, from.length() + 1);
            statement.setString(3, from + "/");
            statement.executeUpdate();
          }
        }
      }
      connection.commit();
    }
  }

  private static String tables(String folder) {
    return "file:" + folder + "/tables";
  }
}
