<?xml version="1.0" encoding="UTF-8"?>
<!-- The same table and models, on a Spark that is embedded in the test. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.example</groupId>
    <artifactId>newcomer</artifactId>
    <version>1</version>
  </parent>

  <artifactId>on-spark</artifactId>

  <dependencies>
    <dependency>
      <groupId>org.example</groupId>
      <artifactId>deliveries</artifactId>
      <version>1</version>
    </dependency>
    <dependency>
      <groupId>dev.gramian</groupId>
      <artifactId>gramian-spark</artifactId>
    </dependency>
    <!-- Without this, Maven picks an older Scala from among Spark's dependencies. -->
    <dependency>
      <groupId>org.scala-lang</groupId>
      <artifactId>scala-library</artifactId>
      <version>2.13.18</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-mllib_2.13</artifactId>
      <version>4.3.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>@${spark.options}</argLine>
          <environmentVariables>
            <SPARK_LOCAL_IP>127.0.0.1</SPARK_LOCAL_IP>
          </environmentVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
