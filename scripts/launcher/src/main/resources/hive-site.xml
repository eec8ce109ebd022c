<?xml version="1.0" encoding="UTF-8"?>
<!-- The embedded engine. Settings that a script needs anywhere are in the script. -->
<configuration>
  <!-- Tez in this process, with no port. -->
  <property><name>hive.execution.engine</name><value>tez</value></property>
  <property><name>fs.defaultFS</name><value>file:///</value></property>
  <property><name>tez.local.mode</name><value>true</value></property>
  <property><name>tez.local.mode.without.network</name><value>true</value></property>
  <property><name>tez.ignore.lib.uris</name><value>true</value></property>
  <property><name>tez.am.tez-ui.webservice.enable</name><value>false</value></property>
  <property><name>hive.server2.enable.doAs</name><value>false</value></property>

  <!-- Two tasks at once in one JVM lose rows without a word. The functions use threads instead. -->
  <property><name>tez.am.inline.task.execution.max-tasks</name><value>1</value></property>
  <property><name>hive.query.lifetime.hooks</name><value>comb.launcher.embedded.WrongPlans,comb.launcher.embedded.BinaryResults,comb.launcher.embedded.EarlyTez,comb.launcher.embedded.QueryTurns</value></property>

  <!-- No setting mends what this refuses. -->
  <property><name>hive.semantic.analyzer.hook</name><value>comb.hive.source.SubqueryCheck</value></property>

  <!-- Optimizations that give wrong answers. SecondEngineTest has a query for each. -->
  <!-- By its statistics, a temporary table that was made with AS SELECT has no rows. -->
  <property><name>hive.compute.query.using.stats</name><value>false</value></property>
  <!-- Beside a count(DISTINCT), other aggregates see each distinct value only once. -->
  <property><name>hive.optimize.countdistinct</name><value>false</value></property>
  <!-- Window sums go wrong where the order has NULLs or ties. -->
  <property><name>hive.vectorized.execution.ptf.enabled</name><value>false</value></property>
  <!-- NOT EXISTS loses rows, if the subquery has a NULL key or the condition a constant. -->
  <property><name>hive.auto.convert.anti.join</name><value>false</value></property>
  <!-- A column that the WHERE holds constant is not NULL in the totals of a ROLLUP. See also WrongPlans. -->
  <property><name>hive.optimize.constant.propagation</name><value>false</value></property>
  <!-- Hive drops a WHERE that uses columns from both sides of a LATERAL VIEW. -->
  <property><name>hive.ppd.remove.duplicatefilters</name><value>false</value></property>

  <!-- Tasks take turns, so more of them would only add their start-ups. -->
  <property><name>comb.split.bytes</name><value>4294967296</value></property>

  <!-- The threads wait for each other after every chunk. -->
  <property><name>comb.chunk.bytes</name><value>8388608</value></property>

  <!-- A task that failed here would fail again. -->
  <property><name>tez.am.task.max.failed.attempts</name><value>1</value></property>
  <property><name>hive.query.reexecution.strategies</name><value>recompile_without_cbo</value></property>

  <!-- Every file lies in the private workspace. -->
  <property><name>hive.exec.scratchdir</name><value>${comb.scratch}</value></property>
  <property><name>hive.exec.local.scratchdir</name><value>${comb.workspace}/local</value></property>
  <property><name>hive.downloaded.resources.dir</name><value>${comb.workspace}/resources/${hive.session.id}</value></property>
  <property><name>hive.querylog.location</name><value>${comb.workspace}/history</value></property>
  <property><name>hive.server2.logging.operation.log.location</name><value>${comb.workspace}/operations</value></property>
  <property><name>hive.metastore.warehouse.dir</name><value>${comb.tables}</value></property>
  <property><name>hive.user.install.directory</name><value>${comb.workspace}/user</value></property>
  <property><name>hadoop.tmp.dir</name><value>${comb.workspace}/hadoop</value></property>
  <property><name>tez.staging-dir</name><value>${comb.workspace}/tez</value></property>
  <property><name>tez.local.cache.root.folder</name><value>${comb.workspace}</value></property>

  <!-- They size nothing here, but Hive warns at every step without them. -->
  <property><name>hive.tez.container.size</name><value>1024</value></property>
  <property><name>hive.tez.cpu.vcores</name><value>1</value></property>

  <!-- No other process is copying a jar, so a clash of names should fail at once. -->
  <property><name>hive.localize.resource.wait.interval</name><value>100ms</value></property>

  <!-- A metastore in memory, or in the folder of the warehouse option. -->
  <property><name>javax.jdo.option.ConnectionURL</name><value>jdbc:derby:${comb.metastore};create=true</value></property>
  <property><name>datanucleus.schema.autoCreateAll</name><value>true</value></property>
  <property><name>hive.metastore.schema.verification</name><value>false</value></property>

  <!-- A staging folder that goes in the background can vanish while the next statement lists it. -->
  <property><name>hive.async.cleanup.service.thread.count</name><value>0</value></property>

  <!-- Services that a short run has no use for. -->
  <property><name>hive.notification.event.poll.interval</name><value>0</value></property>
  <property><name>hive.stats.autogather</name><value>false</value></property>
  <property><name>hive.stats.column.autogather</name><value>false</value></property>
  <property><name>hive.query.results.cache.enabled</name><value>false</value></property>
  <property><name>hive.scheduled.queries.executor.enabled</name><value>false</value></property>
  <property><name>hive.metastore.event.db.notification.api.auth</name><value>false</value></property>
  <property><name>hive.server2.metrics.enabled</name><value>false</value></property>
  <property><name>hive.server2.materializedviews.registry.impl</name><value>DUMMY</value></property>
  <property><name>hive.materializedview.rewriting</name><value>false</value></property>
  <property><name>hive.server2.logging.operation.enabled</name><value>false</value></property>
  <property><name>hive.server2.webui.port</name><value>0</value></property>
  <property><name>tez.history.logging.log.level</name><value>NONE</value></property>
  <property><name>tez.dag.recovery.enabled</name><value>false</value></property>

  <!-- Stream a result; do not hold it in memory. -->
  <property><name>hive.fetch.task.caching</name><value>false</value></property>

  <!-- With one reducer, a GROUP BY and the ORDER BY after it can share a sort. -->
  <property><name>hive.optimize.reducededuplication.min.reducer</name><value>1</value></property>

  <!-- Tasks take turns, so splitting a file gains nothing. Each split would seek its first row byte by byte. -->
  <property><name>mapreduce.input.fileinputformat.split.minsize</name><value>1000000000000</value></property>

  <!-- Most tasks sort little, and should not zero a large buffer to do it. -->
  <property><name>tez.runtime.pipelined.sorter.lazy-allocate.memory</name><value>true</value></property>
  <property><name>tez.runtime.unordered.output.buffer.size-mb</name><value>4</value></property>

  <!-- For comb serve. HiveServer2 looks for it only here. -->
  <property><name>hive.server2.custom.authentication.class</name><value>comb.launcher.server.PasswordCheck</value></property>

  <!-- Tez polls at a pace meant for clusters, which would be most of a small job here. -->
  <property><name>tez.task.get-task.sleep.interval-ms.max</name><value>2</value></property>
  <property><name>tez.task.am.heartbeat.interval-ms.max</name><value>5</value></property>
  <property><name>tez.dag.status.pollinterval-ms</name><value>5</value></property>
</configuration>
