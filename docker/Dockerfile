# Build from the repository's root: docker build -f docker/Dockerfile -t twelvedeep .
ARG BASE=debian:bookworm-slim

FROM ${BASE} AS build
RUN apt-get update && apt-get install -y --no-install-recommends make
WORKDIR /src
COPY Makefile openapi.yaml ./
COPY make make
COPY tests/support tests/support
COPY engine engine
COPY api api
COPY server server
COPY web web
RUN make -j"$(nproc)" deps server && strip build/twelvedeep-server

FROM ${BASE}
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        curl libcjson1 libmicrohttpd12 libpq5 libsqlite3-0 libuuid1 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin twelvedeep \
    && install -d -o twelvedeep -g twelvedeep -m 700 /data
COPY --from=build /src/build/twelvedeep-server /usr/local/bin/
COPY NOTICE /usr/share/doc/twelvedeep/

# Listening beyond loopback, the server will not start until it is given --keys or --open.
ENV TWELVEDEEP_HOST=0.0.0.0 TWELVEDEEP_PORT=8080 TWELVEDEEP_DB=/data/twelvedeep.db
USER 10001:10001
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s \
    CMD curl --fail --silent --noproxy '*' "http://127.0.0.1:$TWELVEDEEP_PORT/health"
ENTRYPOINT ["twelvedeep-server"]
