package comb.tests.harness;

import java.nio.file.Path;
import java.security.Permission;
import java.security.Policy;
import java.security.ProtectionDomain;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Ends a JVM as kill -9 would, just before it makes or removes a file for the nth time in some
 * folder. Java asks a security manager about each such step, so the product needs no hook.
 */
@SuppressWarnings("removal")
public final class Killer extends SecurityManager {
  public static final int KILLED = 137;

  private final String prefix = System.getProperty("killer.prefix");
  private final AtomicInteger left = new AtomicInteger(Integer.getInteger("killer.step"));

  public Killer() {
    // Derby asks the policy directly.
    Policy.setPolicy(
        new Policy() {
          @Override
          public boolean implies(ProtectionDomain domain, Permission permission) {
            return true;
          }
        });
  }

  /** For COMB_JAVA_OPTIONS. Only paths that start with {@code prefix} count. */
  public static String options(Path prefix, int step) {
    return "-Xbootclasspath/a:%s -Djava.security.manager=%s -Dkiller.prefix=%s -Dkiller.step=%d"
        .formatted(
            Killer.class.getProtectionDomain().getCodeSource().getLocation().getPath(),
            Killer.class.getName(),
            prefix,
            step);
  }

  @Override
  public void checkWrite(String file) {
    if (file.startsWith(prefix) && left.decrementAndGet() == 0) {
      Runtime.getRuntime().halt(KILLED);
    }
  }

  @Override
  public void checkDelete(String file) {
    checkWrite(file);
  }

  @Override
  public void checkPermission(Permission permission) {}

  @Override
  public void checkPermission(Permission permission, Object context) {}
}
