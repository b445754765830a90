<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gramian</groupId>
    <artifactId>gramian-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>gramian-examples</artifactId>
  <name>Gramian examples</name>
  <description>Short programs on real data, each run by a test</description>

  <properties>
    <unpublished>true</unpublished>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.gramian</groupId>
      <artifactId>gramian-kernels</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.gramian</groupId>
      <artifactId>gramian-machines</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.gramian</groupId>
      <artifactId>gramian-verification</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.gramian</groupId>
      <artifactId>gramian-io</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.gramian</groupId>
      <artifactId>gramian-onnx</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.gramian</groupId>
      <artifactId>gramian-openblas</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.gramian</groupId>
      <artifactId>gramian-hypernet</artifactId>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.4.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- The examples and the manual name their files from the repository's root. -->
          <workingDirectory>${project.basedir}/..</workingDirectory>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
