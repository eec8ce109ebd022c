<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>comb</groupId>
    <artifactId>comb</artifactId>
    <version>0.4.0</version>
  </parent>
  <artifactId>comb-tests</artifactId>
  <name>Comb tests</name>
  <description>Tests of the packaged jar, the scripts and the command.</description>

  <dependencies>
    <dependency>
      <groupId>comb</groupId>
      <artifactId>comb-launcher</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>comb</groupId>
      <artifactId>comb-udf</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>comb</groupId>
      <artifactId>comb-udf</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.duckdb</groupId>
      <artifactId>duckdb_jdbc</artifactId>
      <version>1.5.6.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
      <version>3.6.1</version>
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
        <executions>
          <!-- The cluster tests use the harness too. -->
          <execution>
            <goals><goal>test-jar</goal></goals>
            <configuration>
              <includes>
                <include>comb/tests/harness/**</include>
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <includes>
            <include>**/*Test.java</include>
          </includes>
          <excludedGroups>${skipped.tags}</excludedGroups>
          <argLine>
            ${argLine} -Xmx3g -XX:+UseParallelGC -Dfile.encoding=UTF-8
            --add-opens=java.base/java.io=ALL-UNNAMED
            --add-opens=java.base/java.lang=ALL-UNNAMED
            --add-opens=java.base/java.lang.reflect=ALL-UNNAMED
            --add-opens=java.base/java.net=ALL-UNNAMED
            --add-opens=java.base/java.nio=ALL-UNNAMED
            --add-opens=java.base/java.util=ALL-UNNAMED
            --add-opens=java.base/java.util.concurrent=ALL-UNNAMED
            --add-opens=java.base/java.util.concurrent.atomic=ALL-UNNAMED
            --add-opens=java.base/java.util.regex=ALL-UNNAMED
          </argLine>
          <environmentVariables>
            <!-- No result may depend on the zone. -->
            <TZ>America/Los_Angeles</TZ>
            <LC_ALL>C.UTF-8</LC_ALL>
            <COMB_JDBC_URL></COMB_JDBC_URL>
          </environmentVariables>
          <systemPropertyVariables>
            <comb.home>${project.basedir}/..</comb.home>
            <comb.jar>${project.basedir}/../udf/target/comb-udf.jar</comb.jar>
            <!-- One Hive serves all the tests, and some of them make tables. -->
            <hive.metastore.rawstore.impl>org.apache.hadoop.hive.metastore.ObjectStore</hive.metastore.rawstore.impl>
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
