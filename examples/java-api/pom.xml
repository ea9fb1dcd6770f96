<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>scan-from-java</artifactId>
  <version>1</version>

  <properties>
    <assay.version>0.1.0</assay.version>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- The Assay project that `mvn compile exec:exec` scans. -->
    <scan>../shop</scan>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.assay</groupId>
      <artifactId>assay-engines</artifactId>
      <version>${assay.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.assay</groupId>
      <artifactId>assay-store</artifactId>
      <version>${assay.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <configuration>
          <executable>java</executable>
          <arguments>
            <argument>-classpath</argument>
            <classpath/>
            <argument>example.ScanProject</argument>
            <argument>${scan}</argument>
          </arguments>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
