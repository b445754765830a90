<?xml version="1.0" encoding="UTF-8"?>
<!-- Fails if gramian-kernels brings in anything else. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.example</groupId>
    <artifactId>newcomer</artifactId>
    <version>1</version>
  </parent>

  <artifactId>kernels-only</artifactId>
  <packaging>pom</packaging>

  <dependencies>
    <dependency>
      <groupId>dev.gramian</groupId>
      <artifactId>gramian-kernels</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <goals>
              <goal>enforce</goal>
            </goals>
            <configuration>
              <rules>
                <bannedDependencies>
                  <excludes>
                    <exclude>*</exclude>
                  </excludes>
                  <includes>
                    <include>dev.gramian:gramian-kernels</include>
                    <include>dev.gramian:gramian-core</include>
                    <include>org.ejml</include>
                    <include>org.hipparchus:hipparchus-core</include>
                    <include>org.jspecify:jspecify</include>
                  </includes>
                </bannedDependencies>
              </rules>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
