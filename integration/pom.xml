<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gramian</groupId>
    <artifactId>gramian-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>gramian-integration</artifactId>
  <packaging>pom</packaging>
  <name>Gramian integration tests</name>
  <description>Builds a project that knows Gramian only from a repository</description>

  <properties>
    <unpublished>true</unpublished>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.gramian</groupId>
      <artifactId>gramian-bom</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
    </dependency>
    <dependency>
      <groupId>dev.gramian</groupId>
      <artifactId>gramian-verification</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.gramian</groupId>
      <artifactId>gramian-onnx</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.gramian</groupId>
      <artifactId>gramian-openblas</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-invoker-plugin</artifactId>
        <version>3.9.1</version>
        <configuration>
          <cloneProjectsTo>${project.build.directory}/it</cloneProjectsTo>
          <localRepositoryPath>${project.build.directory}/repository</localRepositoryPath>
          <settingsFile>src/it/settings.xml</settingsFile>
          <mergeUserSettings>true</mergeUserSettings>
          <skipInstallation>${skipTests}</skipInstallation>
          <skipInvocation>${skipTests}</skipInvocation>
          <streamLogsOnFailures>true</streamLogsOnFailures>
          <goals>
            <goal>test</goal>
          </goals>
          <properties>
            <gramian.version>${project.version}</gramian.version>
            <models>${project.basedir}/../io/src/test/resources/models/v1</models>
            <aether.offline.protocols>file</aether.offline.protocols>
          </properties>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>install</goal>
              <goal>run</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>spark</id>
      <dependencies>
        <dependency>
          <groupId>dev.gramian</groupId>
          <artifactId>gramian-spark</artifactId>
          <version>${project.version}</version>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-invoker-plugin</artifactId>
            <configuration>
              <profiles>spark</profiles>
              <properties>
                <spark.options>${project.basedir}/../spark/jvm.options</spark.options>
              </properties>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
