<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.assay</groupId>
  <artifactId>assay-bench-peers</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <description>The benchmark copies each profile's jars from here. They cannot share a class path.</description>

  <profiles>
    <profile>
      <id>spark</id>
      <dependencies>
        <dependency>
          <groupId>org.apache.spark</groupId>
          <artifactId>spark-sql_2.13</artifactId>
          <version>4.2.0</version>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <id>deequ</id>
      <dependencies>
        <dependency>
          <groupId>org.scala-lang</groupId>
          <artifactId>scala-library</artifactId>
          <version>2.12.18</version>
        </dependency>
        <dependency>
          <groupId>org.scala-lang</groupId>
          <artifactId>scala-reflect</artifactId>
          <version>2.12.18</version>
        </dependency>
        <dependency>
          <groupId>com.amazon.deequ</groupId>
          <artifactId>deequ</artifactId>
          <version>2.0.7-spark-3.5</version>
        </dependency>
      </dependencies>
    </profile>
  </profiles>

  <build>
    <defaultGoal>dependency:copy-dependencies</defaultGoal>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
      </plugin>
    </plugins>
  </build>
</project>
