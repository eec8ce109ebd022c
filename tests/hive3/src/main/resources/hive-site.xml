<?xml version="1.0" encoding="UTF-8"?>
<!-- Only what one machine needs. The planner keeps Hive 3's defaults, as on a cluster. -->
<configuration>
  <!-- Tez in this process, with no port. -->
  <property><name>hive.execution.engine</name><value>tez</value></property>
  <property><name>tez.local.mode</name><value>true</value></property>
  <property><name>tez.local.mode.without.network</name><value>true</value></property>
  <property><name>tez.ignore.lib.uris</name><value>true</value></property>
  <property><name>tez.am.tez-ui.webservice.enable</name><value>false</value></property>
  <property><name>tez.dag.recovery.enabled</name><value>false</value></property>

  <!-- Without a size, Hive 3 plans a negative number of splits. -->
  <property><name>hive.tez.container.size</name><value>1024</value></property>

  <!-- Two tasks at once in one JVM lose rows. -->
  <property><name>tez.am.inline.task.execution.max-tasks</name><value>1</value></property>

  <!-- A task that failed here would fail again. -->
  <property><name>tez.am.task.max.failed.attempts</name><value>1</value></property>
  <property><name>hive.query.reexecution.enabled</name><value>false</value></property>

  <!-- Every file lies in the private folder. -->
  <property><name>hive.exec.scratchdir</name><value>${hive3.workspace}/scratch</value></property>
  <property><name>hive.exec.local.scratchdir</name><value>${hive3.workspace}/local</value></property>
  <property><name>hive.downloaded.resources.dir</name><value>${hive3.workspace}/resources/${hive.session.id}</value></property>
  <property><name>hive.querylog.location</name><value>${hive3.workspace}/history</value></property>
  <property><name>hive.metastore.warehouse.dir</name><value>${hive3.workspace}/warehouse</value></property>
  <property><name>hive.user.install.directory</name><value>${hive3.workspace}/user</value></property>
  <property><name>hadoop.tmp.dir</name><value>${hive3.workspace}/hadoop</value></property>
  <property><name>tez.staging-dir</name><value>${hive3.workspace}/tez</value></property>
  <property><name>tez.local.cache.root.folder</name><value>${hive3.workspace}</value></property>

  <!-- A metastore in memory. -->
  <property><name>javax.jdo.option.ConnectionURL</name><value>jdbc:derby:memory:metastore;create=true</value></property>
  <property><name>datanucleus.schema.autoCreateAll</name><value>true</value></property>
  <property><name>hive.metastore.schema.verification</name><value>false</value></property>

  <!-- The asynchronous logger does not start on Java 17. -->
  <property><name>hive.async.log.enabled</name><value>false</value></property>

  <!-- Tez polls at a pace meant for clusters. -->
  <property><name>tez.task.get-task.sleep.interval-ms.max</name><value>2</value></property>
  <property><name>tez.task.am.heartbeat.interval-ms.max</name><value>5</value></property>
  <property><name>tez.dag.status.pollinterval-ms</name><value>5</value></property>
</configuration>
