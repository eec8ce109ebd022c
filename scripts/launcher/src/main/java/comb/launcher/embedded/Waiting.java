package comb.launcher.embedded;

import java.util.List;
import org.apache.hadoop.hive.common.log.ProgressMonitor;

/** The progress of a query that waits for its turn, as JDBC clients get it. */
public record Waiting(long startTime) implements ProgressMonitor {
  public static final String NOTICE = "waiting for the server to finish another query";

  @Override
  public List<String> headers() {
    return List.of();
  }

  @Override
  public List<List<String>> rows() {
    return List.of();
  }

  @Override
  public String footerSummary() {
    return NOTICE;
  }

  @Override
  public String executionStatus() {
    return "INITING";
  }

  @Override
  public double progressedPercentage() {
    return 0;
  }
}
