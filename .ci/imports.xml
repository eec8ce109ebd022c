<?xml version="1.0"?>
<!DOCTYPE import-control PUBLIC "-//Checkstyle//DTD ImportControl Configuration 1.4//EN"
    "https://checkstyle.org/dtds/import_control_1_4.dtd">
<!-- Which packages may know of which. The first rule that matches decides, from the inside out. -->
<import-control pkg="comb">
  <!-- Algorithms know nothing of Hive. -->
  <disallow pkg="org.apache.(hadoop|hive|tez|thrift|orc|parquet)" regex="true"/>
  <disallow pkg="comb.(hive|launcher)" regex="true"/>
  <allow pkg=".*" regex="true"/>

  <subpackage name="ratings">
    <disallow pkg="comb.ratings.(parsing|blocks)" regex="true" local-only="true"/>
    <subpackage name="blocks"><disallow pkg="comb.ratings.parsing"/></subpackage>
  </subpackage>

  <!-- Functions and tables get what they need as arguments and properties, never from a job. -->
  <subpackage name="hive">
    <allow pkg="comb.hive.job" local-only="true"/>
    <disallow pkg="comb.hive.(job|save|source|session)" regex="true"/>
    <allow pkg=".*" regex="true"/>
    <subpackage name="session"><allow pkg="comb.hive.session"/></subpackage>
    <subpackage name="source"><allow pkg="comb.hive.session"/></subpackage>
    <subpackage name="save"><allow pkg="comb.hive.session"/></subpackage>
    <subpackage name="job"><allow pkg="comb.hive"/></subpackage>
  </subpackage>

  <!-- Each of these may import only those above it, so there is no cycle. -->
  <subpackage name="launcher">
    <disallow pkg="comb.launcher.[a-z]+" regex="true"/>
    <allow pkg=".*" regex="true"/>
    <subpackage name="job"><allow pkg="comb.launcher.job"/></subpackage>
    <subpackage name="output"><allow pkg="comb.launcher.output"/></subpackage>
    <subpackage name="embedded"><allow pkg="comb.launcher.embedded"/></subpackage>
    <subpackage name="engine"><allow pkg="comb.launcher.(job|output|embedded)" regex="true"/></subpackage>
    <subpackage name="server"><allow pkg="comb.launcher.(job|output|embedded|engine)" regex="true"/></subpackage>
    <subpackage name="cli"><allow pkg="comb.launcher"/></subpackage>
  </subpackage>
</import-control>
