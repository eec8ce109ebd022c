package comb.linkage;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The jar is compiled against Hive 3. All that it uses of Hive must still be there in these. */
class NewerHivesTest {
  private static final Path JAR = Path.of("../../udf/target/comb-udf.jar");

  @ParameterizedTest
  @ValueSource(strings = {"4.1.0", "4.2.0"})
  void theJarLinks(String release) throws IOException {
    assertThat(faults(release, text -> text)).isEmpty();
  }

  /** Each name is swapped for one of the same length, so the class files stay well formed. */
  @ParameterizedTest
  @CsvSource({
    "UDFArgumentException, UDFArgumentExcepsion, cannot find, exec/UDFArgumentExcepsion",
    "getFieldObjectInspector, getYieldObjectInspector, cannot resolve, StructField.getYield",
    "TIMESTAMPLOCALTZ, TIMESTAMPVOCALTZ, cannot resolve, PrimitiveCategory.TIMESTAMPVOCALTZ",
    "getDisplayString, getDisplayStrong, does not implement, getDisplayString(",
  })
  void aWrongNameIsFound(String right, String wrong, String fault, String name) throws IOException {
    assertThat(faults("4.2.0", text -> text.replace(right, wrong)))
        .anyMatch(found -> found.contains(fault) && found.contains(name));
  }

  private static Set<String> faults(String release, UnaryOperator<String> edit) throws IOException {
    URL[] jars = {
      JAR.toUri().toURL(), Path.of("target/hive-exec-" + release + ".jar").toUri().toURL()
    };
    try (ZipFile jar = new ZipFile(JAR.toFile());
        URLClassLoader libraries = new URLClassLoader(jars)) {
      List<byte[]> classFiles = new ArrayList<>();
      for (ZipEntry entry : Collections.list(jar.entries())) {
        // The shaded libraries know nothing of Hive, and name optional ones that are not there.
        if (entry.getName().matches("comb/(?!shaded/).*\\.class")) {
          String text = new String(jar.getInputStream(entry).readAllBytes(), ISO_8859_1);
          classFiles.add(edit.apply(text).getBytes(ISO_8859_1));
        }
      }
      return new Linker(libraries).faults(classFiles);
    }
  }
}
