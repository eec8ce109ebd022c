<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>comb</groupId>
    <artifactId>comb</artifactId>
    <version>0.4.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>comb-spark-tests</artifactId>
  <description>The public functions on Spark SQL, in local mode.</description>

  <!-- docs/development.md has the values for Spark 4. -->
  <properties>
    <scala>2.12</scala>
    <spark>3.5</spark>
    <spark.patch>10</spark.patch>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-hive_${scala}</artifactId>
      <version>${spark}.${spark.patch}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.iceberg</groupId>
      <artifactId>iceberg-spark-runtime-${spark}_${scala}</artifactId>
      <version>1.11.0</version>
      <scope>test</scope>
    </dependency>
    <!-- Only so that it is built first. It has neither classes nor libraries that Spark may see. -->
    <dependency>
      <groupId>comb</groupId>
      <artifactId>comb-tests</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- These tests need the packaged jars, so Failsafe runs them, at verify. -->
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <skipTests>true</skipTests>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <workingDirectory>${project.basedir}/../..</workingDirectory>
          <includes>
            <include>**/*Test.java</include>
          </includes>
          <argLine>
            -Xmx2g -XX:+UseParallelGC -Dfile.encoding=UTF-8
            --add-opens=java.base/java.lang.invoke=ALL-UNNAMED
            --add-opens=java.base/java.net=ALL-UNNAMED
            --add-opens=java.base/java.nio=ALL-UNNAMED
            --add-opens=java.base/java.util=ALL-UNNAMED
            --add-opens=java.base/sun.nio.ch=ALL-UNNAMED
            --add-opens=java.base/sun.util.calendar=ALL-UNNAMED
          </argLine>
          <environmentVariables>
            <LC_ALL>C.UTF-8</LC_ALL>
            <COMB_JDBC_URL></COMB_JDBC_URL>
            <SPARK_LOCAL_IP>127.0.0.1</SPARK_LOCAL_IP>
            <!-- No result may depend on the zone. -->
            <TZ>America/Los_Angeles</TZ>
          </environmentVariables>
          <systemPropertyVariables>
            <comb.home>${project.basedir}/../..</comb.home>
            <derby.stream.error.file>${project.build.directory}/derby.log</derby.stream.error.file>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
