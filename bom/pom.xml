<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gramian</groupId>
    <artifactId>gramian-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>gramian-bom</artifactId>
  <packaging>pom</packaging>
  <name>Gramian bill of materials</name>
  <description>One version for all of Gramian's modules</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.gramian</groupId>
        <artifactId>gramian-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.gramian</groupId>
        <artifactId>gramian-kernels</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.gramian</groupId>
        <artifactId>gramian-machines</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.gramian</groupId>
        <artifactId>gramian-hypernet</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.gramian</groupId>
        <artifactId>gramian-verification</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.gramian</groupId>
        <artifactId>gramian-io</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.gramian</groupId>
        <artifactId>gramian-onnx</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.gramian</groupId>
        <artifactId>gramian-spark</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.gramian</groupId>
        <artifactId>gramian-openblas</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <plugins>
      <!-- What is installed has no parent, so importing it pins no other library's version. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <version>1.7.3</version>
        <executions>
          <execution>
            <phase>process-resources</phase>
            <goals>
              <goal>flatten</goal>
            </goals>
            <configuration>
              <flattenMode>bom</flattenMode>
              <updatePomFile>true</updatePomFile>
              <outputDirectory>${project.build.directory}</outputDirectory>
              <pomElements>
                <dependencies>remove</dependencies>
              </pomElements>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
