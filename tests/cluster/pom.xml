<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>comb</groupId>
    <artifactId>comb</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>comb-cluster-tests</artifactId>
  <name>Comb tests: real clients and a cluster</name>
  <description>The bare scripts under the Hive 3 CLI, under beeline, and on YARN.</description>

  <dependencies>
    <dependency>
      <groupId>comb</groupId>
      <artifactId>comb-tests</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>comb</groupId>
      <artifactId>comb-launcher</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <!-- These run in JVMs of their own, and are named only so that Maven builds them first. -->
    <dependency>
      <groupId>comb</groupId>
      <artifactId>comb-hive3</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>comb</groupId>
      <artifactId>comb-yarn</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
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
          <includes>
            <include>**/*Test.java</include>
          </includes>
          <argLine>-Dfile.encoding=UTF-8</argLine>
          <!-- The work is in other processes, and one class alone seldom fills two cores. -->
          <forkCount>2</forkCount>
          <environmentVariables>
            <LC_ALL>C.UTF-8</LC_ALL>
            <COMB_JDBC_URL></COMB_JDBC_URL>
            <HIVE_CONF_DIR></HIVE_CONF_DIR>
            <HIVE_AUX_JARS_PATH></HIVE_AUX_JARS_PATH>
          </environmentVariables>
          <systemPropertyVariables>
            <comb.home>${project.basedir}/../..</comb.home>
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
