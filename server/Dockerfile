# Built from the repository's root: docker build -f server/Dockerfile .

FROM node:22.20.0-bookworm-slim AS client
WORKDIR /src/web-client
COPY web-client/package.json web-client/package-lock.json web-client/.npmrc ./
RUN npm ci
COPY web-client/ ./
RUN npm run build

FROM maven:3.9.11-eclipse-temurin-17 AS jar
WORKDIR /src
COPY pom.xml ./
COPY protocol/ protocol/
COPY server/ server/
COPY web-client/pom.xml web-client/
COPY --from=client /src/web-client/target/classes/web/ web-client/target/classes/web/
# -Dquick takes the client as it was built above.
RUN mvn --batch-mode --quiet -Dquick -Dmaven.test.skip --projects server --also-make package

FROM eclipse-temurin:17.0.16_8-jre-noble
# A new volume takes its owner from the image's folder.
RUN useradd --uid 10015 --no-create-home fifteen && install -d -o fifteen -g fifteen /data
COPY server/jvm.options server/archive-classes server/fifteen /app/
COPY --from=jar /src/server/target/fifteen.jar /app/
# COPY keeps the clone's modes, which a strict umask makes unreadable to the server's user.
RUN chmod 755 /app /app/* && /app/archive-classes /app/fifteen.jar
USER 10015
ENV FIFTEEN_DATA=/data PATH=/app:$PATH
WORKDIR /data
VOLUME /data
EXPOSE 8015
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s \
  CMD ["java", "-Xmx32m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-jar", "/app/fifteen.jar", "health"]
ENTRYPOINT ["fifteen"]
