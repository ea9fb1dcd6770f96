<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.assay</groupId>
  <artifactId>assay-parent</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>
  <description>Assay, a data quality monitor.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0</url>
    </license>
  </licenses>

  <modules>
    <module>assay-core</module>
    <module>assay-store</module>
    <module>assay-engines</module>
    <module>assay-server</module>
    <module>assay-cli</module>
    <module>assay-spark</module>
    <module>assay-bench</module>
    <module>assay-dist</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- Spark's own version: the two parsers share one runtime. -->
    <antlr.version>4.13.1</antlr.version>
    <fastexcel.version>0.20.2</fastexcel.version>
    <jte.version>3.2.5</jte.version>
    <selenium.version>4.53.0</selenium.version>
    <slf4j.version>2.0.20</slf4j.version>
    <spark.version>4.2.0</spark.version>
    <!-- Extra options for a module's test JVM. -->
    <test.jvm.options/>
    <!-- The checks turned off are matters of style; every other warning fails the build. -->
    <errorprone.options>
      -XepDisableWarningsInGeneratedCode -XepExcludedPaths:.*/target/.*
      -XepOpt:NullAway:AnnotatedPackages=dev.assay -XepOpt:NullAway:TreatGeneratedAsUnannotated=true
      -XepOpt:NullAway:ExcludedFieldAnnotations=picocli.CommandLine.*
      -Xep:DoNotCallSuggester:OFF -Xep:NamedLikeContextualKeyword:OFF
      -Xep:StringSplitter:OFF -Xep:ImmutableEnumChecker:OFF -Xep:MissingSummary:OFF -Xep:InvalidBlockTag:OFF
      -Xep:InvalidInlineTag:OFF -Xep:InvalidParam:OFF -Xep:InvalidLink:OFF -Xep:InvalidThrows:OFF
      -Xep:EmptyBlockTag:OFF -Xep:UnescapedEntity:OFF -Xep:EscapedEntity:OFF -Xep:AlmostJavadoc:OFF
      -Xep:NotJavadoc:OFF -Xep:UnrecognisedJavadocTag:OFF -Xep:MalformedInlineTag:OFF -Xep:ReturnFromVoid:OFF
      -Xep:JavaLangClash:OFF -Xep:SameNameButDifferent:OFF -Xep:BadImport:OFF -Xep:InlineMeSuggester:OFF
      -Xep:InlineFormatString:OFF -Xep:AnnotateFormatMethod:OFF -Xep:UnnecessaryParentheses:OFF
      -Xep:OperatorPrecedence:OFF -Xep:MixedMutabilityReturnType:OFF -Xep:EnumOrdinal:OFF -Xep:UnnecessaryLambda:OFF
      -Xep:StatementSwitchToExpressionSwitch:OFF -Xep:PatternMatchingInstanceof:OFF
      -Xep:JavaDurationGetSecondsToToSeconds:OFF -Xep:AddressSelection:OFF -Xep:InconsistentCapitalization:OFF
      -Xep:EffectivelyPrivate:OFF -Xep:AssignmentExpression:OFF -Xep:MisleadingEscapedSpace:OFF
    </errorprone.options>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>tools.jackson</groupId>
        <artifactId>jackson-bom</artifactId>
        <version>3.3.0</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>dev.assay</groupId>
        <artifactId>assay-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.assay</groupId>
        <artifactId>assay-engines</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.assay</groupId>
        <artifactId>assay-store</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.assay</groupId>
        <artifactId>assay-server</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.assay</groupId>
        <artifactId>assay-cli</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.assay</groupId>
        <artifactId>assay-core</artifactId>
        <version>${project.version}</version>
        <type>test-jar</type>
      </dependency>
      <dependency>
        <groupId>dev.assay</groupId>
        <artifactId>assay-engines</artifactId>
        <version>${project.version}</version>
        <type>test-jar</type>
      </dependency>
      <dependency>
        <groupId>org.postgresql</groupId>
        <artifactId>postgresql</artifactId>
        <version>42.7.15</version>
      </dependency>
      <dependency>
        <groupId>org.xerial</groupId>
        <artifactId>sqlite-jdbc</artifactId>
        <version>3.54.1.0</version>
      </dependency>
      <dependency>
        <groupId>org.slf4j</groupId>
        <artifactId>slf4j-api</artifactId>
        <version>${slf4j.version}</version>
      </dependency>
      <dependency>
        <groupId>org.slf4j</groupId>
        <artifactId>slf4j-nop</artifactId>
        <version>${slf4j.version}</version>
      </dependency>
      <dependency>
        <groupId>com.code-intelligence</groupId>
        <artifactId>jazzer-junit</artifactId>
        <version>0.30.0</version>
      </dependency>
      <dependency>
        <groupId>com.icegreen</groupId>
        <artifactId>greenmail-junit5</artifactId>
        <version>2.1.13</version>
      </dependency>
      <dependency>
        <groupId>org.dhatim</groupId>
        <artifactId>fastexcel</artifactId>
        <version>${fastexcel.version}</version>
      </dependency>
      <dependency>
        <groupId>org.seleniumhq.selenium</groupId>
        <artifactId>selenium-chrome-driver</artifactId>
        <version>${selenium.version}</version>
      </dependency>
      <dependency>
        <groupId>org.seleniumhq.selenium</groupId>
        <artifactId>selenium-support</artifactId>
        <version>${selenium.version}</version>
      </dependency>
      <dependency>
        <groupId>com.deque.html.axe-core</groupId>
        <artifactId>selenium</artifactId>
        <version>4.10.1</version>
        <exclusions>
          <exclusion>
            <groupId>io.github.bonigarcia</groupId>
            <artifactId>webdrivermanager</artifactId>
          </exclusion>
          <exclusion>
            <groupId>org.seleniumhq.selenium</groupId>
            <artifactId>selenium-java</artifactId>
          </exclusion>
        </exclusions>
      </dependency>
      <!-- Pinned, so that a test library cannot change the version that is shipped. -->
      <dependency>
        <groupId>commons-io</groupId>
        <artifactId>commons-io</artifactId>
        <version>2.20.0</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
          <configuration>
            <archive>
              <manifest>
                <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
              </manifest>
            </archive>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-assembly-plugin</artifactId>
          <version>3.7.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.8.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.1</version>
          <configuration>
            <parameters>true</parameters>
            <compilerArgs>
              <!-- Plain concatenation needs no method handles to be spun at start-up. -->
              <arg>-XDstringConcat=inline</arg>
            </compilerArgs>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.4</version>
          <configuration>
            <forkCount>2</forkCount>
            <systemPropertyVariables>
              <jqwik.reporting.onlyfailures>true</jqwik.reporting.onlyfailures>
            </systemPropertyVariables>
            <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dfile.encoding=UTF-8 ${test.jvm.options}</argLine>
            <includes>
              <include>**/*Test.java</include>
              <include>**/*Properties.java</include>
            </includes>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- Tests, formatter and lint. -Dquick leaves them out, and their downloads too. -->
    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>org.junit.jupiter</groupId>
          <artifactId>junit-jupiter</artifactId>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.junit.platform</groupId>
          <artifactId>junit-platform-launcher</artifactId>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.assertj</groupId>
          <artifactId>assertj-core</artifactId>
          <version>3.27.7</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>net.jqwik</groupId>
          <artifactId>jqwik</artifactId>
          <version>1.9.3</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <version>3.11.0</version>
            <configuration>
              <java>
                <palantirJavaFormat>
                  <version>2.89.0</version>
                </palantirJavaFormat>
              </java>
            </configuration>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <failOnWarning>true</failOnWarning>
              <compilerArgs combine.children="append">
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.13.2</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xplugin:ErrorProne -Xep:NullAway:ERROR ${errorprone.options}</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xplugin:ErrorProne -Xep:NullAway:OFF ${errorprone.options}</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- The build behind ./assay. It has its own folders, so that classes it compiled never count as linted. -->
    <profile>
      <id>launcher</id>
      <properties>
        <maven.test.skip>true</maven.test.skip>
      </properties>
      <build>
        <directory>${project.basedir}/target/launcher</directory>
      </build>
    </profile>
  </profiles>
</project>
