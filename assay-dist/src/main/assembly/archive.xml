<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>archive</id>
  <baseDirectory>assay-${project.version}</baseDirectory>

  <files>
    <file>
      <source>${project.basedir}/../assay</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>src/main/bin/assay.cmd</source>
      <outputDirectory>bin</outputDirectory>
      <lineEnding>crlf</lineEnding>
      <fileMode>0644</fileMode>
    </file>
  </files>

  <fileSets>
    <fileSet>
      <directory>${project.basedir}/..</directory>
      <outputDirectory/>
      <includes>
        <include>LICENSE</include>
        <include>*.md</include>
        <include>docs/**</include>
        <include>examples/**</include>
        <include>spark/pom.xml</include>
      </includes>
      <excludes>
        <exclude>**/.assay/**</exclude>
        <exclude>**/__pycache__/**</exclude>
        <exclude>**/target/**</exclude>
      </excludes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
  </fileSets>

  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <excludes>
        <exclude>dev.assay:assay-spark</exclude>
      </excludes>
      <fileMode>0644</fileMode>
    </dependencySet>
    <!-- On the class path only when Spark's own jars are in lib/spark. -->
    <dependencySet>
      <outputDirectory>lib/optional</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <includes>
        <include>dev.assay:assay-spark</include>
      </includes>
      <fileMode>0644</fileMode>
    </dependencySet>
  </dependencySets>
</assembly>
